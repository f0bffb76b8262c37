// A recorded run, and the ways to move in it. Steps and calls name each other by index, or by -1.
/* exported Stepper */

/** @typedef {Span & {id: string, parent: number, site: number, name: string, text: string, asserted: boolean}} Call */
/** @typedef {{text: string, from: number, full?: string, passing?: string}} Value */
/** @typedef {"file" | "call" | "line" | "block" | "turn" | "cause" | "skipped" | "sliced" | "prior"} OfEachStep */

/**
 * @typedef {Record<OfEachStep, number[]> & {
 *   leftOut: number, whole: boolean, firstDifference: number, message: string, calls: Call[],
 *   files: {label: string, page: string, lines: Record<number, string>}[],
 * }} Run
 */

/** A line that makes a call has a step before it and one after it. Moves land on the first. */
class Stepper {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    /** For each call, its own steps and the calls that it made. */
    this.own = run.calls.map(() => /** @type {number[]} */ ([]));
    this.children = run.calls.map(() => /** @type {number[]} */ ([]));
    run.call.forEach((call, step) => this.own[call].push(step));
    run.calls.forEach(({ parent }, call) => this.children[parent]?.push(call));
  }

  /** The last step that the failure depends on. */
  get failure() {
    const last = this.run.sliced.lastIndexOf(1);
    return last < 0 ? this.run.call.length - 1 : last;
  }

  /**
   * The start of a line's likeliest turn, the last among equals, or -1.
   * @param {number} block
   * @param {number[]} chances of each step
   */
  bestOf(block, chances) {
    const best = this.run.block.reduce(
      (found, each, step) => (each === block && !(chances[step] < chances[found]) ? step : found),
      -1,
    );
    return best < 0 ? -1 : this.stretchOf(best, true)[0];
  }

  /**
   * The steps for which a step's call stays on its line, or on that turn of it.
   * @param {number} step
   */
  stretchOf(step, oneTurn = false) {
    const { call, line, turn } = this.run;
    const own = this.own[call[step]];
    const stays = (/** @type {number} */ at) =>
      line[own[at]] === line[step] && (!oneTurn || turn[own[at]] === turn[step]);
    let [first, end] = [own.indexOf(step), own.indexOf(step)];
    while (stays(first - 1)) {
      first--;
    }
    while (stays(end)) {
      end++;
    }
    return own.slice(first, end);
  }

  /** @param {number} step */
  over(step) {
    const [last] = this.stretchOf(step).slice(-1);
    return this.own[this.run.call[step]].find((each) => each > last) ?? this.out(step);
  }

  /** @param {number} step */
  into(step) {
    const { call, line } = this.run;
    return call.findIndex(
      (each, at) => at > step && (each !== call[step] || line[at] !== line[step]),
    );
  }

  /**
   * The next step of a caller. After a call that has none, such as a test's set-up, it is the next of all.
   * @param {number} step
   * @param {boolean} orBack whether to go back to where the call was made, if the run ends inside it
   */
  out(step, orBack = false) {
    const stack = this.stackAt(step);
    const next = stack.slice(1).map(({ call }) => this.own[call].find((each) => each > step));
    const found =
      next.find((each) => each !== undefined) ??
      this.run.calls[stack[stack.length - 1].call].last + 1;
    return orBack && !(found in this.run.call) ? (stack[1]?.step ?? -1) : found;
  }

  /** @param {number} step */
  back(step) {
    const { site, first } = this.run.calls[this.run.call[step]];
    const own = this.own[this.run.call[step]];
    const before = own[own.indexOf(this.stretchOf(step)[0]) - 1] ?? (site < 0 ? first - 1 : site);
    return before < 0 ? -1 : this.stretchOf(before)[0];
  }

  /**
   * The first step of each turn of a step's line, in its call.
   * @param {number} step
   */
  turnsOf(step) {
    const { call, line, turn } = this.run;
    const steps = this.own[call[step]].filter((each) => line[each] === line[step]);
    return new Map(
      steps
        .filter((each, at) => turn[each] !== turn[steps[at - 1]])
        .map((each) => [turn[each], each]),
    );
  }

  /**
   * For each line that a step's call has run, up to the end of the step's own, the steps of its latest turn.
   * @param {number} step
   */
  latestAt(step) {
    const { call, file, line, turn } = this.run;
    const [end] = this.stretchOf(step, true).slice(-1);
    const latest = /** @type {Map<number, number[]>} */ (new Map());
    for (const each of this.own[call[step]].filter((at) => at <= end && file[at] === file[step])) {
      const [start] = latest.get(line[each]) ?? [each];
      if (turn[start] !== turn[each]) {
        // A loop has come round, so all that ran in its last turn is out of date.
        latest.forEach(([first], number) => first >= start && latest.delete(number));
      }
      latest.get(line[each])?.push(each) ?? latest.set(line[each], [each]);
    }
    return latest;
  }

  /**
   * The calls that are running at a step, the innermost first, each with the step that it is at.
   * @param {number} step
   */
  stackAt(step) {
    const { call, calls } = this.run;
    const stack = [{ call: call[step], step }];
    for (let { parent, site } = calls[call[step]]; parent >= 0; { parent, site } = calls[parent]) {
      stack.push({ call: parent, step: site });
    }
    return stack;
  }
}
