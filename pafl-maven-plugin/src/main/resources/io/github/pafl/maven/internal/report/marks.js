// The reader's marks and answers, with their history. All tabs of one recording share them.
/* exported Marks */
/* global part, make, linkTo, button */

/** @typedef {"yes" | "no" | "unknown"} Answer */
/** @typedef {{id: string, answer: Answer, text: string}} Answered */

/** @typedef {{place: string, href: string, text: string, omitted: number, between: string[], clears?: number[]}} Step */
/** @typedef {{test: string, group: number, lines: number[], chains: {to: number, steps: Step[]}[]}} PrunedSlice */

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
 * @property {PrunedSlice[]} slices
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
    this.given = given;
    /** The marked lines, with those that the marked values prove correct. */
    this.verdicts = new Map(lines);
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

  /** @param {Run} run */
  answersIn(run) {
    const given = new Map(this.now.answers.map(({ id, answer }) => [id, answer]));
    const own = run.calls.map(
      ({ id }, index) => /** @type {[number, Answer]} */ ([index, given.get(id)]),
    );
    return new Map(own.filter(([, answer]) => answer));
  }

  /**
   * A line has a chain in many tests, but its values can be marked in only one.
   * @param {PrunedSlice} slice
   */
  valuesIn(slice) {
    return slice.chains
      .flatMap(({ to, steps }) => steps.map((step, i) => ({ ...step, name: `${to}/${i}` })))
      .filter(({ clears, name }) => clears && this.now.values.includes(name));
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

  /** Works out the verdicts. Lists all, each with a button that takes it back, and as settings for Maven. */
  show() {
    const { slices, suspects } = this.given;
    // A line that did right in this test may still be the fault of tests that fail for another reason.
    const cleared = slices.flatMap((slice) =>
      this.valuesIn(slice)
        .flatMap(({ clears }) => clears ?? [])
        .filter((id) =>
          slices.every(({ group, lines }) => group === slice.group || !lines.includes(id)),
        ),
    );
    const marked = new Map(this.now.lines);
    this.verdicts = new Map([
      ...cleared.map((id) => /** @type {[number, Verdict]} */ ([id, "correct"])),
      ...marked,
    ]);
    const words = { yes: "right", no: "wrong", unknown: "not known" };
    /** @type {(verdict: string, place: Node | string, text: string, undo: () => void) => Node} */
    const row = (verdict, place, text, undo) =>
      make(
        "li",
        {},
        make("strong", {}, verdict),
        place,
        button("Take back", undo, { ariaLabel: `Take back ${text}` }),
        make("code", {}, text),
      );
    part("judged").replaceChildren(
      ...suspects
        .filter(({ id }) => marked.has(id))
        .map((line) =>
          row(`${marked.get(line.id)}`, linkTo(line), line.text, () => this.judge([line.id])),
        ),
      ...slices
        .flatMap((slice) => this.valuesIn(slice))
        .map((step) => row("right", linkTo(step), step.text, () => this.toggleValue(step.name))),
      ...this.now.answers.map((call) =>
        row(words[call.answer], "", call.text, () => this.answer(call)),
      ),
    );
    part("marks").hidden = !part("judged").hasChildNodes();
    part("undo").ariaDisabled = `${this.history.length === 1}`;
    const placesOf = (/** @type {Verdict} */ verdict) =>
      suspects.filter(({ id }) => this.verdicts.get(id) === verdict).map(({ place }) => place);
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
