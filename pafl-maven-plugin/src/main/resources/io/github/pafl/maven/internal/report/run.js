// The debugger's panels for one run: the source with its values, the stack and the tree of calls.
/* exported showRun, showStep */
/* global part, make, button, linkTo, loadPart, page */

/** @param {Stepper} stepper */
function showRun(stepper) {
  const { run } = stepper;
  part("message").textContent = run.message;
  part("left-out").textContent =
    (run.whole ? "" : "This run is long, and its start is left out. ") +
    (run.leftOut === 0
      ? ""
      : `The page has ${run.call.length} steps, and leaves out ${run.leftOut}. It keeps the last of each line, and the latest that the failure depends on.`);
  part("difference").hidden = run.firstDifference < 0;
  part("tree").replaceChildren(
    ...treeOf(
      stepper,
      run.calls.flatMap(({ parent }, call) => (parent < 0 ? [call] : [])),
    ),
  );
}

/**
 * @param {Stepper} stepper
 * @param {number} step
 */
async function showStep(stepper, step) {
  const { number, data } = page;
  const latest = stepper.latestAt(step);
  const values = /** @type {Map<number, Value[]>} */ (new Map());
  for (const each of [...latest.values()].flatMap((steps) => steps.slice(-40))) {
    const at = Math.floor(each / data.partSize);
    const loaded = /** @type {{values: Value[][]}} */ (
      await loadPart(`run/${number}-${at}.js`, `paflRun${number}_${at}`)
    );
    values.set(each, loaded.values[each % data.partSize]);
  }
  if (page.step === step && page.stepper === stepper) {
    showPlace(stepper, step);
    showSource(stepper, step, latest, values);
  }
}

/**
 * @param {Stepper} stepper
 * @param {number} step
 */
function showPlace(stepper, step) {
  const { run } = stepper;
  const call = run.calls[run.call[step]];
  const file = run.files[run.file[step]];
  const alike = run.calls.filter(({ method }) => method === call.method);
  const turns = [...stepper.turnsOf(step)];
  const kept = run.whole && run.leftOut === 0 ? "" : " that are kept";
  part("where").replaceChildren(
    linkTo({
      place: `${file.label}:${run.line[step]}`,
      href: file.page && `${file.page}#L${run.line[step]}`,
    }),
    ` in ${call.name}`,
    alike.length > 1 ? `, call ${alike.indexOf(call) + 1} of ${alike.length}${kept}` : "",
    turns.length > 1 ? `, turn ${run.turn[step]}` : "",
    run.skipped[step] > 0 ? ` (steps left out before it: ${run.skipped[step]})` : "",
  );
  part("turns").hidden = turns.length < 2;
  // A long loop offers the turns around this one, and its first and last.
  part("turn").replaceChildren(
    ...turns
      .filter(
        ([turn], at) => Math.abs(turn - run.turn[step]) < 100 || at % (turns.length - 1) === 0,
      )
      .map(([turn, first]) => new Option(`${turn}`, `${first}`, false, turn === run.turn[step])),
  );
  const stack = stepper.stackAt(step);
  part("stack").replaceChildren(
    ...stack
      .slice(0, 50)
      .map((frame) =>
        make("li", {}, ...partsOf({ text: run.calls[frame.call].text, from: frame.step })),
      ),
    ...(stack.length > 50
      ? [make("li", {}, `The other ${stack.length - 50} show from there.`)]
      : []),
  );
}

/**
 * @param {Stepper} stepper
 * @param {number} step
 * @param {Map<number, number[]>} latest the steps to show, by their lines
 * @param {Map<number, Value[]>} values by their steps
 */
function showSource({ run, own }, step, latest, values) {
  const { lines } = run.files[run.file[step]];
  const here = run.line[step];
  const ran = [...new Set(own[run.call[step]].map((each) => run.line[each]))];
  const [first, last] = [
    Math.max(Math.min(...ran) - 3, here - 150),
    Math.min(Math.max(...ran) + 2, here + 150),
  ];
  const numbers = [...new Set([...Object.keys(lines).map(Number), ...latest.keys()])]
    .filter((number) => number >= first && number <= last)
    .sort((a, b) => a - b);
  const indent = Math.min(
    ...numbers.map((number) => `${lines[number]}`.search(/\S/)).filter((at) => at >= 0),
  );
  const rows = numbers.map((number) => {
    const steps = latest.get(number) ?? [];
    const turn = run.turn[steps[0]];
    return make(
      "div",
      {
        className: number === here ? "row marked heat4" : steps.length > 0 ? "row" : "row muted",
        ariaCurrent: number === here ? "step" : null,
      },
      make("span", { className: "slice" }, steps.some((each) => run.sliced[each]) ? "◆" : ""),
      make("span", { className: "number" }, `${number}`),
      make("code", {}, lines[number]?.slice(indent) ?? ""),
      make(
        "span",
        { className: "beside" },
        make("span", { className: "muted" }, turn > 1 ? `turn ${turn}: ` : ""),
        ...steps.flatMap((each) => values.get(each) ?? []).flatMap(partsOf),
      ),
    );
  });
  const source = part("source");
  source.replaceChildren(...rows);
  source.scrollTop =
    (rows.find((row) => row.ariaCurrent)?.offsetTop ?? 0) - source.clientHeight / 2;
}

/** @param {Value} value */
function partsOf({ text, from, full, passing }) {
  const className = "value";
  return [
    from < 0
      ? make("span", { className }, text)
      : button(text, () => page.jump(from), { className }),
    passing ? make("span", { className: "value passing" }, `when it passed: ${passing}`) : "",
    full
      ? make("details", { className: "full" }, make("summary", {}, "more"), make("pre", {}, full))
      : "",
  ];
}

/**
 * Lists calls, a hundred at a time. Each lists its own when it is opened.
 * @param {Stepper} stepper
 * @param {number[]} calls
 * @returns {HTMLElement[]}
 */
function treeOf(stepper, calls) {
  const items = calls.slice(0, 100).map((index) => {
    const { text, first } = stepper.run.calls[index];
    const children = stepper.children[index];
    const list = make("ul", { className: "calls" });
    const ontoggle = () => list.hasChildNodes() || list.append(...treeOf(stepper, children));
    const inside = make(
      "details",
      { ontoggle },
      make("summary", {}, `${children.length} inside`),
      list,
    );
    return make(
      "li",
      {},
      ...partsOf({ text, from: stepper.own[index][0] ?? first }),
      children.length > 0 ? inside : "",
    );
  });
  const more = make(
    "li",
    {},
    button(`and ${calls.length - 100} more`, () =>
      more.replaceWith(...treeOf(stepper, calls.slice(100))),
    ),
  );
  return calls.length > 100 ? [...items, more] : items;
}
