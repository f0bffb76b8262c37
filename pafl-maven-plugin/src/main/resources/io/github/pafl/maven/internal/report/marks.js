// The reader's marks, with their history, kept in the browser for one recording.
/* exported Marks */

/**
 * @typedef {object} MarkState
 * @property {[number, Verdict][]} lines by their ids
 * @property {string[]} values the steps whose values are right
 */

class Marks {
  /**
   * @param {string} fingerprint
   * @param {[number, Verdict][]} judged what the build's settings judge
   */
  constructor(fingerprint, judged) {
    this.key = `pafl ${fingerprint} ${judged}`;
    /** @type {MarkState[]} */
    this.history = [{ lines: judged, values: [] }];
    try {
      this.history = JSON.parse(localStorage.getItem(this.key) ?? "null") ?? this.history;
    } catch {
      // Without storage, marks last until the page is closed.
    }
  }

  get now() {
    return this.history[this.history.length - 1];
  }

  /**
   * @param {number[]} ids
   * @param {Verdict} [verdict] none takes their marks off
   */
  judge(ids, verdict) {
    const lines = this.now.lines.filter(([id]) => !ids.includes(id));
    ids.forEach((id) => verdict && lines.push([id, verdict]));
    this.keep([...this.history.slice(-100), { ...this.now, lines }]);
  }

  /** @param {string} step */
  toggleValue(step) {
    const others = this.now.values.filter((each) => each !== step);
    const values = others.length < this.now.values.length ? others : [...others, step];
    this.keep([...this.history.slice(-100), { ...this.now, values }]);
  }

  undo() {
    this.keep(this.history.slice(0, Math.max(1, this.history.length - 1)));
  }

  /** @param {MarkState[]} history */
  keep(history) {
    this.history = history;
    try {
      localStorage.setItem(this.key, JSON.stringify(history));
    } catch {
      // As above.
    }
  }
}
