// Chooses questions and weighs answers, with the same arithmetic as the engine's Questions.
/* exported Questions */

/** @typedef {{first: number, last: number, method: number, kind: number, answerable: number}} Span */

class Questions {
  /**
   * @param {{calls: Span[], block: number[], prior: number[]}} run
   * @param {Map<number, Answer>} answers by the indexes of their calls
   */
  constructor(run, answers) {
    this.run = run;
    this.answers = answers;
    const chances = [...run.prior];
    answers.forEach((answer, index) => {
      const { first, last } = run.calls[index];
      const ran = new Set(run.block.slice(first, last + 1));
      for (let step = 0; answer !== "unknown" && step < chances.length; step++) {
        const wrong = step >= first && step <= last ? 0.8 : ran.has(run.block[step]) ? 0.2 : 0.06;
        chances[step] *= answer === "no" ? wrong : 1 - wrong;
      }
    });
    const total = chances.reduce((sum, chance) => sum + chance, 0);
    /** For each step, its chance of being the faulty one. */
    this.chances = chances.map((chance) => (total === 0 ? 0 : chance / total));
  }

  /**
   * The chances of groups of steps, the likeliest first.
   * @param {number[]} groups for each step
   */
  by(groups, first = 0, last = groups.length - 1) {
    const sums = /** @type {Map<number, number>} */ (new Map());
    for (let step = first; step <= last; step++) {
      if (this.chances[step] > 0) {
        sums.set(groups[step], (sums.get(groups[step]) ?? 0) + this.chances[step]);
      }
    }
    return [...sums].sort((a, b) => b[1] - a[1]);
  }

  /**
   * Moves some lines' chances by the answers. Those of this run keep their sum, and others stay.
   * @param {Map<number, number>} lines
   */
  weigh(lines) {
    const before = new Map(new Questions(this.run, new Map()).by(this.run.block));
    const after = new Map(this.by(this.run.block));
    const own = [...lines].filter(([id]) => before.has(id));
    const moved = own.map(
      ([id, chance]) => (chance * (after.get(id) ?? 0)) / Number(before.get(id)),
    );
    const scale =
      own.reduce((sum, [, chance]) => sum + chance, 0) /
      moved.reduce((sum, chance) => sum + chance, 0);
    own.forEach(([id], i) => lines.set(id, moved[i] * (scale || 1)));
  }

  /** The index of the call to ask about, or -1 if none is worth more than the least. */
  next(least = 0.15) {
    const before = [0];
    this.chances.forEach((chance, step) => before.push(before[step] + chance));
    const asked = new Set();
    const ease = /** @type {Map<number, number>} */ (new Map());
    this.answers.forEach((answer, index) => {
      const { kind, method } = this.run.calls[index];
      asked.add(kind);
      ease.set(method, (ease.get(method) ?? 1) * (answer === "unknown" ? 0.4 : 1));
    });
    const candidates = this.run.calls
      .map((call, index) => {
        const inside = before[call.last + 1] - before[call.first];
        const easy = call.answerable * (ease.get(call.method) ?? 1);
        return { call, index, inside, easy, bySteps: Math.min(inside, 1 - inside) * easy };
      })
      .filter(({ call }) => !asked.has(call.kind))
      .sort((a, b) => b.bySteps - a.bySteps)
      .slice(0, 30)
      .sort((a, b) => a.index - b.index);
    const lines = new Map(this.by(this.run.block));
    let best = -1;
    let most = least;
    for (const { call, index, inside, easy } of candidates) {
      const moved = this.by(this.run.block, call.first, call.last).reduce(
        (sum, [line, chance]) => sum + Math.max(0, chance - inside * (lines.get(line) ?? 0)),
        0,
      );
      if (2 * moved * easy > most + 1e-9) {
        best = index;
        most = 2 * moved * easy;
      }
    }
    return best;
  }
}
