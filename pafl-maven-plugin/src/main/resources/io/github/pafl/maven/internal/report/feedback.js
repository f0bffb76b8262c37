// Re-ranks by the reader's marks, with the same arithmetic as the engine's Feedback.
/* exported rerank */
"use strict";

/** @typedef {"correct" | "faulty"} Verdict */

/**
 * @typedef {object} Suspect
 * @property {number} id
 * @property {number} score finite, and not below zero
 * @property {number} rank the last place of its tie
 */

/**
 * @typedef {object} Ranking
 * @property {string} rule
 * @property {Suspect[]} suspects best first
 * @property {{id: number, on: number[]}[]} dependences
 * @property {{id: number, on: number[]}[]} parts of lines, which have dependences of their own
 */

/**
 * @typedef {object} Placed
 * @property {number} index in the original ranking
 * @property {number} score
 * @property {number} first
 * @property {number} rank
 * @property {number} cause the index of the judged line that lowered it most, or -1
 */

/**
 * Follows dependences from the parts of a line, and gives the lines that it comes to.
 * @param {Ranking} ranking
 */
function walker(ranking) {
  const sources = new Map(ranking.dependences.map(({ id, on }) => [id, on]));
  /** @type {Map<number, number[]>} */
  const users = new Map();
  sources.forEach((on, id) =>
    on.forEach((source) => users.get(source)?.push(id) ?? users.set(source, [id])),
  );
  const parts = new Map(ranking.parts.map(({ id, on }) => [id, on]));
  /** @type {Map<number, number>} */
  const lineOf = new Map();
  parts.forEach((on, id) => on.forEach((part) => lineOf.set(part, id)));
  const withParts = (/** @type {number} */ id) => [id, ...(parts.get(id) ?? [])];
  const linesOf = (/** @type {number[]} */ ids) => new Set(ids.map((id) => lineOf.get(id) ?? id));
  // Each mark ranks again by all the earlier ones.
  const backwardSlices = /** @type {Map<number, Set<number>>} */ (new Map());
  const forwardSlices = /** @type {Map<number, Set<number>>} */ (new Map());
  return {
    /** @type {(start: number, forward: boolean) => Set<number>} */
    slice(start, forward) {
      const known = forward ? forwardSlices : backwardSlices;
      if (!known.has(start)) {
        const reached = new Set(withParts(start));
        const edges = forward ? users : sources;
        reached.forEach((id) => edges.get(id)?.forEach((next) => reached.add(next)));
        known.set(start, linesOf([...reached]));
      }
      return /** @type {Set<number>} */ (known.get(start));
    },
    /** @param {number} start */
    neighbours: (start) =>
      linesOf(
        withParts(start).flatMap((id) => [...(sources.get(id) ?? []), ...(users.get(id) ?? [])]),
      ),
  };
}

/** @type {WeakMap<Ranking, ReturnType<typeof walker>>} */
const walkers = new WeakMap();

/**
 * Sorts by score and then by the original rank. Scores that differ only by rounding are equal.
 * @param {Placed[]} lines
 * @param {Suspect[]} suspects
 */
function order(lines, suspects) {
  lines.sort((a, b) => b.score - a.score);
  lines.forEach((line, i) => {
    if (i > 0 && lines[i - 1].score - line.score <= 1e-12 * lines[i - 1].score) {
      line.score = lines[i - 1].score;
    }
  });
  lines.sort((a, b) => b.score - a.score || a.index - b.index);
  /** @type {(a: Placed, b: Placed | undefined) => boolean} */
  const tied = (a, b) => a.score === b?.score && suspects[a.index].rank === suspects[b.index].rank;
  lines.forEach((line, i) => (line.first = tied(line, lines[i - 1]) ? lines[i - 1].first : i + 1));
  for (let i = lines.length - 1; i >= 0; i--) {
    lines[i].rank = tied(lines[i], lines[i + 1]) ? lines[i + 1].rank : i + 1;
  }
  return lines;
}

/**
 * The lines that are not judged, best first.
 * @param {Ranking} ranking
 * @param {Map<number, Verdict>} marks by the ids of lines
 */
function rerank(ranking, marks) {
  const { suspects } = ranking;
  const lines = suspects.map(({ score }, index) => ({
    index,
    score,
    first: 0,
    rank: 0,
    cause: -1,
    least: 1,
  }));
  /** @type {(members: typeof lines, kept: number, judged: number) => void} */
  const lower = (members, kept, judged) => {
    for (const line of members) {
      line.score *= kept;
      if (kept < line.least) {
        line.least = kept;
        line.cause = judged;
      }
    }
  };
  const walk = walkers.get(ranking) ?? walker(ranking);
  walkers.set(ranking, walk);
  for (const verdict of ["correct", "faulty"]) {
    for (const judged of lines.filter(({ index }) => marks.get(suspects[index].id) === verdict)) {
      const { id } = suspects[judged.index];
      if (verdict === "correct" && ranking.rule !== "paper") {
        const near = walk.neighbours(id);
        lower(
          lines.filter(({ index }) => near.has(suspects[index].id)),
          0.9,
          judged.index,
        );
      } else {
        const slice = walk.slice(id, verdict === "faulty");
        const members = lines.filter(({ index }) => slice.has(suspects[index].id));
        const sum = members.reduce((total, { score }) => total + score, 0);
        lower(members, sum === 0 ? 1 : 1 - judged.score / sum, judged.index);
      }
    }
  }
  return order(
    lines.filter(({ index }) => !marks.has(suspects[index].id)),
    suspects,
  );
}
