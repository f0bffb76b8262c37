// The debugging page: the list that learns, and the graph and the chain of its current line.
/* global address, part, make, dataOf, linkTo, rerank, GraphPane, Marks */

/** @typedef {{test: string, caption: string, dot: string}} Graph */
/** @typedef {Suspect & {place: string, href: string, text: string, graphs: Graph[]}} Line */
/** @typedef {{place: string, href: string, text: string, omitted: number, between: string[], clears?: number[]}} Step */
/** @typedef {{test: string, lines: number[], chains: {to: number, steps: Step[]}[]}} PrunedSlice */

/**
 * @typedef {Omit<Ranking, "suspects"> & Omit<Given, "suspects"> & {
 *   suspects: Line[],
 *   slices: PrunedSlice[],
 *   runs: string[],
 * }} DebugData
 */

/** @type {DebugData} */
let data;
/** @type {Marks} */
let marks;
const graphPane = new GraphPane(part("graph"));
const testChoice = /** @type {HTMLSelectElement} */ (part("test"));
const selected = new Set(address.get("ticked")?.split(" ").map(Number));
/** @type {Placed[]} */
let listed = [];
/** Each line's position before the latest mark, among the lines that are listed now. */
let formerly = /** @type {Map<number, number>} */ (new Map());
let cleared = /** @type {Set<number>} */ (new Set());
let position = 0;
let shown = 30;

/**
 * The lines that the marked values prove right in one slice.
 * @param {PrunedSlice} slice
 */
function clearedIn(slice) {
  const right = slice.chains.flatMap(({ to, steps }) =>
    steps.filter((_, i) => marks.now.values.includes(`${to}/${i}`)),
  );
  return new Set(right.flatMap((step) => step.clears ?? []));
}

/**
 * Ranks again. Lines that have dropped out of all their slices go last. The current line stays
 * current or, if it has left the list, the next one that has not.
 */
function update() {
  const following = listed.slice(position).map(({ index }) => index);
  const bySlice = data.slices.map(clearedIn);
  cleared = new Set(bySlice.flatMap((ids) => [...ids]));
  data.slices.forEach((slice, i) =>
    slice.lines.forEach((id) => bySlice[i].has(id) || cleared.delete(id)),
  );
  const ranked = rerank(data, new Map(marks.now.lines));
  const isCleared = (/** @type {Placed} */ line) => cleared.has(data.suspects[line.index].id);
  const kept = new Set(ranked.map(({ index }) => index));
  const earlier = listed.map(({ index }) => index).filter((index) => kept.has(index));
  listed = [...ranked.filter((line) => !isCleared(line)), ...ranked.filter(isCleared)];
  const known = new Set(earlier);
  const later = listed.flatMap(({ index }, at) => (known.has(index) ? [at] : []));
  formerly = new Map(earlier.map((index, i) => [index, later[i]]));
  const moved = listed.filter(({ index }, at) => (formerly.get(index) ?? at) !== at).length;
  part("status").textContent =
    `${listed.length} left${earlier.length > 0 ? `, ${moved} moved` : ""}`;
  marks.show();
  part("undo").ariaDisabled = `${marks.history.length === 1}`;
  const current = following.find((index) => kept.has(index));
  const wanted = listed.findIndex(({ index }) =>
    earlier.length === 0 ? data.suspects[index].place === address.get("line") : index === current,
  );
  goTo(wanted < 0 && earlier.length > 0 ? position : wanted);
}

/** @param {Placed} placed */
function whyMoved(placed) {
  if (cleared.has(data.suspects[placed.index].id)) {
    return "Ruled out: a value that you marked as right proves it correct.";
  }
  const judged = data.suspects[placed.cause];
  const verdict = marks.now.lines.find(([id]) => id === judged?.id)?.[1];
  if (!verdict) {
    return "";
  } else if (verdict === "faulty") {
    return `Lowered: it depends on the faulty ${judged.place}.`;
  }
  return data.rule === "paper"
    ? `Lowered: the correct ${judged.place} depends on it.`
    : `Lowered: it works directly with the correct ${judged.place}.`;
}

/**
 * @param {Placed} placed
 * @param {number} at
 */
function rowOf(placed, at) {
  const line = data.suspects[placed.index];
  const up = (formerly.get(placed.index) ?? at) - at;
  const places = placed.first === placed.rank ? `${placed.rank}` : `${placed.first}–${placed.rank}`;
  const tick = make("input", {
    type: "checkbox",
    ariaLabel: `Select ${line.place}`,
    checked: selected.has(line.id),
  });
  tick.addEventListener("change", () => {
    if (!selected.delete(line.id)) {
      selected.add(line.id);
    }
    address.set("ticked", [...selected].join(" "));
  });
  return make(
    "li",
    { ariaCurrent: at === position ? "true" : null },
    tick,
    make("span", { className: "rank heat1" }, cleared.size > 0 ? `${at + 1}` : places),
    make(
      "button",
      { type: "button", className: "place", onclick: () => goTo(at, true) },
      line.place,
    ),
    make("span", { className: "moved" }, up === 0 ? "" : up > 0 ? `▲ ${up}` : `▼ ${-up}`),
    make("code", {}, line.text),
    make("span", { className: "muted why-moved" }, whyMoved(placed)),
  );
}

/** @param {number} at */
function goTo(at, focus = false) {
  position = Math.max(0, Math.min(at, listed.length - 1));
  shown = Math.max(shown, position + 1);
  focus ||= part("suspects").contains(document.activeElement);
  part("suspects").replaceChildren(...listed.slice(0, shown).map(rowOf));
  part("more").hidden = shown >= listed.length;
  if (focus) {
    part("suspects").children[position]?.querySelector("button")?.focus({ preventScroll: true });
  }
  const row = part("suspects").children[position];
  const list = part("suspects");
  if (row instanceof HTMLElement) {
    list.scrollTop = Math.min(
      row.offsetTop,
      Math.max(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight),
    );
  }
  const line = currentLine();
  address.set("line", position === 0 ? "" : (line?.place ?? ""));
  const test = address.get("test") ?? testChoice.value;
  const tests = line?.graphs.map((graph) => graph.test) ?? [];
  testChoice.replaceChildren(...tests.map((name) => new Option(name, name, false, name === test)));
  part("tests").hidden = tests.length < 2;
  part("graph-title").replaceChildren(...(line ? ["Path to ", linkTo(line)] : ["Path"]));
  // The list comes first: layout is slow, above all the first time.
  setTimeout(showGraph, 20);
  showChain();
}

/** @returns {Line | undefined} */
function currentLine() {
  return data.suspects[listed[position]?.index];
}

function showGraph() {
  // Viz.js is the last script to load.
  if (document.readyState !== "complete") {
    return;
  }
  const graph = currentLine()?.graphs[testChoice.selectedIndex];
  part("caption").textContent =
    graph?.caption ??
    "There is no graph: this line is not among the first 200, or its control flow was not recorded.";
  graphPane.show(graph?.dot ?? "");
}

function showChain() {
  const to = currentLine()?.id;
  const having = data.slices.filter(({ chains }) => chains.some((chain) => chain.to === to));
  const slice = testChoice.value ? having.find(({ test }) => test === testChoice.value) : having[0];
  const run = data.runs.indexOf(testChoice.value);
  part("step").hidden = run < 0;
  part("step").setAttribute("href", `run.html?run=${run}&suspect=${to}`);
  part("conflict").hidden = true;
  const steps = slice?.chains.find((chain) => chain.to === to)?.steps ?? [];
  part("chain").hidden = steps.length < 2;
  if (slice) {
    const gone = clearedIn(slice);
    part("slice-size").textContent =
      `The failure of ${slice.test} depends on ${slice.lines.length} lines, of which ${slice.lines.filter((id) => !gone.has(id)).length} are left. Mark a value as right to rule out the lines that it proves correct.`;
  }
  part("steps").replaceChildren(
    ...steps.map((step, i) => {
      const name = `${to}/${i}`;
      const button = make(
        "button",
        {
          type: "button",
          ariaPressed: `${marks.now.values.includes(name)}`,
          // A mark that could rule nothing out is not offered.
          hidden: i === 0 || !(step.clears?.length || marks.now.values.includes(name)),
        },
        "Right",
      );
      button.addEventListener("click", () => {
        if (
          !marks.now.values.includes(name) &&
          slice?.lines.every((id) => step.clears?.includes(id))
        ) {
          part("conflict").textContent =
            "If that value were right, no line could have caused the failure. So either it is wrong, or the test is.";
          part("conflict").hidden = false;
          return;
        }
        marks.toggleValue(name);
        part("steps").children[i]?.querySelector("button")?.focus();
      });
      const rest = make(
        "details",
        { hidden: step.omitted === 0 },
        make("summary", {}, `${step.omitted} more steps`),
        make("pre", {}, step.between.join("\n")),
      );
      return make(
        "li",
        {},
        linkTo(step),
        make("span", {}, make("strong", {}, step.text), " ", button, rest),
      );
    }),
  );
}

/** @param {Verdict} verdict */
function judge(verdict) {
  const line = currentLine();
  if (line) {
    const ids = selected.size > 0 ? [...selected] : [line.id];
    selected.clear();
    address.set("ticked", "");
    marks.judge(ids, verdict);
  }
}

/** @type {Record<string, () => void>} */
const keys = {
  j: () => goTo(position + 1, true),
  k: () => goTo(position - 1, true),
  x: () => part("suspects").children[position]?.querySelector("input")?.click(),
  c: () => judge("correct"),
  f: () => judge("faulty"),
  u: () => marks.undo(),
};

/** @type {Record<string, () => void>} */
const buttons = {
  correct: keys.c,
  faulty: keys.f,
  undo: keys.u,
  more: () => {
    shown += 100;
    goTo(position);
  },
  "zoom-in": () => graphPane.zoom(1.25),
  "zoom-out": () => graphPane.zoom(0.8),
  fit: () => graphPane.fit(),
};

dataOf("paflData").then((loaded) => {
  data = /** @type {DebugData} */ (loaded);
  marks = new Marks(data, update);
  for (const [id, action] of Object.entries(buttons)) {
    // A double click must not mark the next line too.
    part(id).addEventListener(
      "click",
      (event) => (event.detail < 2 || !["correct", "faulty"].includes(id)) && action(),
    );
  }
  testChoice.addEventListener("change", () => {
    address.set("test", testChoice.value);
    showGraph();
    showChain();
  });
  addEventListener("load", showGraph);
  addEventListener("keydown", (event) => {
    if (
      event.key in keys &&
      event.target !== testChoice &&
      !event.ctrlKey &&
      !event.metaKey &&
      !event.altKey
    ) {
      keys[event.key]();
    }
  });
  part("unscripted").hidden = true;
  part("debug").hidden = false;
  update();
});
