// A recorded run, and the ways to move in it. Steps and calls name each other by index, or by -1.
/* exported Stepper */

/** @typedef {Span & {id: string, parent: number, site: number, name: string, text: string, asserted: boolean}} Call */
/** @typedef {{text: string, from: number}} Value */

/**
 * Its lists of numbers have one for each step.
 * @typedef {object} Run
 * @property {number} leftOut
 * @property {boolean} whole
 * @property {string} message
 * @property {{label: string, lines: Record<number, string>}[]} files
 * @property {Call[]} calls
 * @property {number[]} file
 * @property {number[]} call
 * @property {number[]} line
 * @property {number[]} block
 * @property {number[]} turn
 * @property {number[]} cause
 * @property {number[]} skipped
 * @property {number[]} sliced
 * @property {number[]} prior
 */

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
   * The last step of a line that the failure depends on, or else its last one, or -1.
   * @param {number} block
   */
  lastOf(block) {
    const steps = this.run.block.flatMap((each, step) => (each === block ? [step] : []));
    return steps.filter((step) => this.run.sliced[step]).pop() ?? steps.pop() ?? -1;
  }

  /**
   * The next or the previous line of the same call, or else the nearest step outside it.
   * @param {number} step
   * @param {1 | -1} way
   */
  over(step, way) {
    const { call, line, turn, calls } = this.run;
    const own = this.own[call[step]];
    let at = own.indexOf(step);
    // A line that makes a call has a step before it and one after it.
    const same = (/** @type {number} */ a, /** @type {number} */ b) =>
      line[a] === line[b] && turn[a] === turn[b];
    while (at in own && same(own[at], step)) {
      at += way;
    }
    while (at + 1 in own && way > 0 && same(own[at + 1], own[at])) {
      at++;
    }
    return own[at] ?? (way > 0 ? calls[call[step]].last + 1 : calls[call[step]].first - 1);
  }

  /**
   * The step of the caller that follows the call, or else the one that made it.
   * @param {number} step
   */
  out(step) {
    const { parent, last, site } = this.run.calls[this.run.call[step]];
    return this.own[parent]?.find((each) => each > last) ?? site;
  }

  /**
   * The last step of each turn of a step's line, in its call.
   * @param {number} step
   */
  turnsOf(step) {
    const { call, line, turn } = this.run;
    return new Map(
      this.own[call[step]]
        .filter((each) => line[each] === line[step])
        .map((each) => [turn[each], each]),
    );
  }

  /**
   * For each line that a step's call has run so far, the steps of its latest turn.
   * @param {number} step
   */
  latestAt(step) {
    const { call, file, line, turn } = this.run;
    const latest = /** @type {Map<number, number[]>} */ (new Map());
    for (const each of this.own[call[step]]) {
      const known = latest.get(line[each]);
      if (each > step || file[each] !== file[step]) {
        continue;
      } else if (known && turn[known[0]] === turn[each]) {
        known.push(each);
      } else {
        latest.set(line[each], [each]);
      }
    }
    return latest;
  }

  /**
   * The calls that are running at a step, the innermost first, each with the step that it is at.
   * @param {number} step
   */
  stackAt(step) {
    const stack = [{ call: this.run.call[step], step }];
    for (
      let { parent, site } = this.run.calls[stack[0].call];
      parent >= 0;
      { parent, site } = this.run.calls[parent]
    ) {
      stack.push({ call: parent, step: site });
    }
    return stack;
  }
}
