// The debugger's panel that asks the reader about the calls of one run.
/* exported showQuestions */
/* global address, part, button, page, Questions */

/**
 * An answer that cannot hold beside the failure, or beside another answer.
 * @param {Run} run
 * @param {Questions} questions
 */
function conflictIn(run, { answers, chances }) {
  const right = run.calls.filter((_, index) => answers.get(index) === "yes");
  const asserted = right.find((call) => call.asserted);
  const open = chances.some(
    (chance, step) => chance > 0 && right.every(({ first, last }) => step < first || step > last),
  );
  return asserted
    ? `You said that this is right: ${asserted.text}. The test failed on that very result, so either its inputs were wrong already, or the test is.`
    : right.length > 0 && !open
      ? "By your answers every line did right, yet the test failed. One answer is probably mistaken, or the test is."
      : "";
}

/**
 * Says what is known of the innermost call that the reader found wrong.
 * @param {Stepper} stepper
 * @param {Questions} questions
 */
function verdictOn({ run, own, children }, { answers }) {
  const length = (/** @type {number} */ index) => run.calls[index].last - run.calls[index].first;
  const [wrong] = [...answers.keys()]
    .filter((index) => answers.get(index) === "no")
    .sort((a, b) => length(a) - length(b));
  if (wrong === undefined) {
    return [];
  }
  const right = children[wrong].filter((index) => answers.get(index) === "yes").length;
  const lines = new Map(own[wrong].toReversed().map((step) => [run.line[step], step]));
  return [
    `You found ${run.calls[wrong].name} wrong. `,
    right < children[wrong].length
      ? `The fault may be in a call that it made (you have found ${right} of ${children[wrong].length} right), or in its own lines:`
      : `${right === 0 ? "The run shows no call inside it" : "You found each call inside it right"}, so the fault is probably in its own lines:`,
    ...[...lines]
      .sort(([a], [b]) => a - b)
      .map(([line, step]) => button(`${line}`, () => page.jump(step), { className: "value" })),
  ];
}

/** @param {Stepper} stepper */
function showQuestions(stepper) {
  const { run } = stepper;
  const { marks } = page;
  const known = page.questionsOn(run);
  // No question is spent on a line that the reader has found correct.
  const prior = run.prior.map((chance, step) =>
    marks.verdicts.get(run.block[step]) === "correct" ? 0 : chance,
  );
  const questions = new Questions({ ...run, prior }, known.answers);
  const next = run.calls[questions.next(address.get("ask") ? 0 : undefined)];
  part("answering").hidden = !next;
  part("ask").hidden = Boolean(next) || questions.next(0) < 0;
  part("question").replaceChildren(
    ...(next
      ? [
          button(next.text, () => page.jump(next.last), { className: "value" }),
          ` Is that what ${next.name} should do with these inputs?`,
        ]
      : [
          part("ask").hidden
            ? "No call is left whose result would tell the lines apart."
            : "No question is left that would change the list much.",
        ]),
  );
  for (const answer of /** @type {Answer[]} */ (["yes", "no", "unknown"])) {
    // A double click must not answer the next question too.
    part(answer).onclick = (event) => event.detail < 2 && marks.answer(next, answer);
  }
  part("ask").onclick = () => {
    address.set("ask", "all");
    showQuestions(stepper);
  };
  part("conflict").textContent = conflictIn(run, known);
  part("verdict").replaceChildren(...verdictOn(stepper, questions));
}
