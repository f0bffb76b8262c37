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
        const wrong = step >= first && step <= last ? 0.9 : ran.has(run.block[step]) ? 0.6 : 0.06;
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
  by(groups) {
    const sums = /** @type {Map<number, number>} */ (new Map());
    this.chances.forEach(
      (chance, step) =>
        chance > 0 && sums.set(groups[step], (sums.get(groups[step]) ?? 0) + chance),
    );
    return [...sums].sort((a, b) => b[1] - a[1]);
  }

  /** The index of the call to ask about, or -1. */
  next() {
    const before = [0];
    this.chances.forEach((chance, step) => before.push(before[step] + chance));
    const asked = new Set();
    const ease = /** @type {Map<number, number>} */ (new Map());
    this.answers.forEach((answer, index) => {
      const { kind, method } = this.run.calls[index];
      asked.add(kind);
      ease.set(method, (ease.get(method) ?? 1) * (answer === "unknown" ? 0.4 : 1));
    });
    let best = -1;
    let most = 0.08;
    this.run.calls.forEach((call, index) => {
      const inside = before[call.last + 1] - before[call.first];
      const worth = Math.min(inside, 1 - inside) * call.answerable * (ease.get(call.method) ?? 1);
      if (worth > most + 1e-9 && !asked.has(call.kind)) {
        best = index;
        most = worth;
      }
    });
    return best;
  }
}
