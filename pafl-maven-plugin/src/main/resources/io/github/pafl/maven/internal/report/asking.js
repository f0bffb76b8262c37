// Asks the reader about the calls of one run, and says where the answers point.
/* exported showQuestions */
/* global part, make, button, Questions */

/**
 * An answer that cannot hold beside the failure, or beside another answer.
 * @param {Run} run
 * @param {Map<number, Answer>} answers
 * @param {Questions} questions
 */
function conflictIn(run, answers, questions) {
  for (const [index, answer] of answers) {
    const call = run.calls[index];
    if (answer === "yes" && call.asserted) {
      return `You said that this is right: ${call.text}. The test failed on that very result, so either its inputs were wrong already, or the test is.`;
    }
  }
  const right = [...answers]
    .filter(([, answer]) => answer === "yes")
    .map(([index]) => run.calls[index]);
  const open = questions.chances.some(
    (chance, step) => chance > 0 && right.every(({ first, last }) => step < first || step > last),
  );
  return right.length > 0 && !open
    ? "By your answers every line did right, yet the test failed. One answer is probably mistaken, or the test is."
    : "";
}

/**
 * @param {Stepper} stepper
 * @param {Marks} marks
 * @param {(step: number) => void} jump
 */
function showQuestions(stepper, marks, jump) {
  const { run } = stepper;
  const given = new Map(marks.now.answers.map(({ id, answer }) => [id, answer]));
  const answers = /** @type {Map<number, Answer>} */ (new Map());
  run.calls.forEach(({ id }, index) => {
    const answer = given.get(id);
    if (answer) {
      answers.set(index, answer);
    }
  });
  const questions = new Questions(run, answers);
  const next = run.calls[questions.next()];
  part("answering").hidden = !next;
  part("question").replaceChildren(
    ...(next
      ? [
          button(next.text, () => jump(next.last), { className: "value" }),
          ` Is that what ${next.name} should do with these inputs?`,
        ]
      : [
          answers.size > 0
            ? "No further question would help."
            : "No call of this run has a result that would tell the suspects apart.",
        ]),
  );
  for (const answer of /** @type {Answer[]} */ (["yes", "no", "unknown"])) {
    // A double click must not answer the next question too.
    part(answer).onclick = (event) => event.detail < 2 && marks.answer(next, answer);
  }
  part("conflict").textContent = conflictIn(run, answers, questions);
  part("conflict").hidden = part("conflict").textContent === "";

  const [likeliest] = questions.by(run.call);
  const wrong = likeliest && answers.get(likeliest[0]) === "no";
  part("verdict").textContent =
    answers.size === 0 || !likeliest
      ? "The likeliest lines of this run:"
      : wrong
        ? `${run.calls[likeliest[0]].text}, which is wrong. No wrong call inside it explains that, so the fault is probably in its own lines:`
        : "By your answers, the likeliest lines are:";
  const judged = new Map(marks.now.lines);
  part("likeliest").replaceChildren(
    ...questions
      .by(run.block)
      .filter(([id]) => !judged.has(id))
      .slice(0, 5)
      .map(([id, chance]) => {
        const line = marks.suspects.find((each) => each.id === id);
        const step = questions.chances.reduce(
          (best, each, at) =>
            run.block[at] === id && (best < 0 || each >= questions.chances[best]) ? at : best,
          -1,
        );
        return make(
          "li",
          {},
          make("span", { className: "rank heat1" }, `${Math.round(100 * chance)}%`),
          button(line?.place ?? "", () => jump(step), { className: "place" }),
          make("code", {}, line?.text ?? ""),
        );
      }),
  );
}
