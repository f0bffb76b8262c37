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
 * The line and all that it depends on, or all that depends on it.
 * @param {Ranking} ranking
 * @param {boolean} forward
 * @returns {(id: number) => Set<number>}
 */
function slicer(ranking, forward) {
  /** @type {Map<number, number[]>} */
  const edges = new Map();
  for (const { id, on } of ranking.dependences) {
    if (forward) {
      on.forEach((source) => edges.get(source)?.push(id) ?? edges.set(source, [id]));
    } else {
      edges.set(id, on);
    }
  }
  return (start) => {
    const reached = new Set([start]);
    reached.forEach((id) => edges.get(id)?.forEach((next) => reached.add(next)));
    return reached;
  };
}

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
  for (const verdict of ["correct", "faulty"]) {
    const sliceOf = slicer(ranking, verdict === "faulty");
    for (const judged of lines.filter(({ index }) => marks.get(suspects[index].id) === verdict)) {
      const { id } = suspects[judged.index];
      if (verdict === "correct" && ranking.rule !== "paper") {
        const near = new Set(
          ranking.dependences.flatMap((user) =>
            user.id === id ? user.on : user.on.includes(id) ? [user.id] : [],
          ),
        );
        lower(
          lines.filter(({ index }) => near.has(suspects[index].id)),
          0.9,
          judged.index,
        );
      } else {
        const slice = sliceOf(id);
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
