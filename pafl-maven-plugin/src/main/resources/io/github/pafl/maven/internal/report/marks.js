// The reader's marks and answers, with their history. All tabs of one recording share them.
/* exported Marks */
/* global part, make, linkTo, button */

/** @typedef {"yes" | "no" | "unknown"} Answer */
/** @typedef {{id: string, answer: Answer, text: string}} Answered */

/**
 * @typedef {object} MarkState
 * @property {[number, Verdict][]} lines by their ids
 * @property {string[]} values the steps whose values are right
 * @property {Answered[]} [answers] which an earlier release did not store
 */

/**
 * What the build's settings have judged and answered.
 * @typedef {object} Given
 * @property {string} fingerprint
 * @property {{id: number, verdict: Verdict}[]} judged
 * @property {Answered[]} answers
 * @property {{id: number, place: string, href: string, text: string}[]} suspects
 */

class Marks {
  /**
   * @param {Given} given
   * @param {() => void} changed is called after any change, in this tab or another
   */
  constructor(given, changed) {
    /** @type {[number, Verdict][]} */
    const lines = given.judged.map(({ id, verdict }) => [id, verdict]);
    this.key = `pafl ${given.fingerprint} ${lines}${given.answers.map(({ id, answer }) => id + answer)}`;
    this.suspects = given.suspects;
    this.changed = changed;
    /** @type {MarkState[]} */
    this.history = [{ lines, values: [], answers: given.answers }];
    this.load();
    const refresh = () => {
      this.load();
      changed();
    };
    addEventListener("storage", (event) => event.key === this.key && refresh());
    addEventListener("pageshow", (event) => event.persisted && refresh());
    part("copy").addEventListener("click", () => {
      const field = /** @type {HTMLInputElement} */ (part("settings"));
      field.select();
      navigator.clipboard?.writeText(field.value).catch(() => field.focus());
    });
  }

  get now() {
    return { answers: [], ...this.history[this.history.length - 1] };
  }

  /**
   * @param {number[]} ids
   * @param {Verdict} [verdict] none takes their marks off
   */
  judge(ids, verdict) {
    this.change((state) => {
      const lines = state.lines.filter(([id]) => !ids.includes(id));
      ids.forEach((id) => verdict && lines.push([id, verdict]));
      return { lines };
    });
  }

  /** @param {string} step */
  toggleValue(step) {
    this.change(({ values }) => ({
      values: values.includes(step) ? values.filter((each) => each !== step) : [...values, step],
    }));
  }

  /**
   * @param {{id: string, text: string}} call
   * @param {Answer} [answer] none takes it back
   */
  answer({ id, text }, answer) {
    this.change(({ answers }) => ({
      answers: [
        ...answers.filter((each) => each.id !== id),
        ...(answer ? [{ id, answer, text }] : []),
      ],
    }));
  }

  undo() {
    this.load();
    this.keep(this.history.slice(0, Math.max(1, this.history.length - 1)));
  }

  /** Lists them, each with a button that takes it back, and as settings for Maven. */
  show() {
    const verdicts = new Map(this.now.lines);
    const judged = this.suspects.filter(({ id }) => verdicts.has(id));
    const words = { yes: "right", no: "wrong", unknown: "not known" };
    part("marks").hidden = judged.length + this.now.answers.length === 0;
    part("judged").replaceChildren(
      ...judged.map((line) =>
        make(
          "li",
          {},
          make("strong", {}, `${verdicts.get(line.id)}`),
          linkTo(line),
          button("Unmark", () => this.judge([line.id]), { ariaLabel: `Unmark ${line.place}` }),
          make("code", {}, line.text),
        ),
      ),
      ...this.now.answers.map((call) =>
        make(
          "li",
          {},
          make("strong", {}, words[call.answer]),
          button("Take back", () => this.answer(call), { ariaLabel: `Take back ${call.text}` }),
          make("code", {}, call.text),
        ),
      ),
    );
    const placesOf = (/** @type {Verdict} */ verdict) =>
      judged.filter(({ id }) => verdicts.get(id) === verdict).map(({ place }) => place);
    /** @type {HTMLInputElement} */ (part("settings")).value = Object.entries({
      correct: placesOf("correct"),
      faulty: placesOf("faulty"),
      answers: this.now.answers.map(({ id, answer }) => `${id}=${answer}`),
    })
      .flatMap(([name, items]) => (items.length > 0 ? [`-Dpafl.${name}=${items}`] : []))
      .map((word) => (/^[\w=.,:/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
      .join(" ");
  }

  /**
   * Starts from what is stored, so that nothing of another tab's is lost.
   * @param {(state: Required<MarkState>) => Partial<MarkState>} edit
   */
  change(edit) {
    this.load();
    this.keep([...this.history.slice(-100), { ...this.now, ...edit(this.now) }]);
  }

  load() {
    try {
      this.history = JSON.parse(localStorage.getItem(this.key) ?? "null") ?? this.history;
    } catch {
      // Without storage, marks last until the page is closed.
    }
  }

  /** @param {MarkState[]} history */
  keep(history) {
    this.history = history;
    try {
      localStorage.setItem(this.key, JSON.stringify(history));
    } catch {
      // As above.
    }
    this.changed();
  }
}
