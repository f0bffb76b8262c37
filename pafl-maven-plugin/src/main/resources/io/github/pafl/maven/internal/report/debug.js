// The debugging page: the list that learns, and the graph and the chain of its current line.
/* global address, rerank, GraphPane, Marks */

/** @typedef {{test: string, caption: string, dot: string}} Graph */
/** @typedef {Suspect & {place: string, href: string, text: string, graphs: Graph[]}} Line */
/** @typedef {{place: string, href: string, text: string, omitted: number, between: string[], clears?: number[]}} Step */
/** @typedef {{test: string, lines: number[], chains: {to: number, steps: Step[]}[]}} PrunedSlice */

/**
 * @typedef {Omit<Ranking, "suspects"> & {
 *   fingerprint: string,
 *   suspects: Line[],
 *   judged: {id: number, verdict: Verdict}[],
 *   slices: PrunedSlice[],
 * }} DebugData
 */

const data = /** @type {DebugData} */ (Reflect.get(window, "paflData"));
const marks = new Marks(
  data.fingerprint,
  data.judged.map(({ id, verdict }) => [id, verdict]),
);
const graphPane = new GraphPane(part("graph"));
const testChoice = /** @type {HTMLSelectElement} */ (part("test"));
const settingsField = /** @type {HTMLInputElement} */ (part("settings"));
/** @type {Set<number>} */
const selected = new Set();
/** @type {Placed[]} */
let listed = [];
/** Each line's position before the latest mark, among the lines that are listed now. */
let formerly = /** @type {Map<number, number>} */ (new Map());
let cleared = /** @type {Set<number>} */ (new Set());
let position = 0;
let shown = 30;

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {{place: string, href: string}} target */
function linkTo({ place, href }) {
  return href ? make("a", { href }, place) : make("span", {}, place);
}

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

/** Ranks again. Lines that have dropped out of all their slices go last. */
function update() {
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
  selected.clear();
  showMarks();
  goTo(0);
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
  tick.addEventListener("change", () => selected.delete(line.id) || selected.add(line.id));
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
    make("span", { className: "muted cause" }, whyMoved(placed)),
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
    part("suspects").children[position]?.querySelector("button")?.focus();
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
  const slice = data.slices.find(({ chains }) => chains.some((chain) => chain.to === to));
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
          hidden: i === 0 || !step.clears,
        },
        "Right",
      );
      button.addEventListener("click", () => {
        marks.toggleValue(name);
        update();
        goTo(listed.findIndex(({ index }) => data.suspects[index].id === to));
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

function showMarks() {
  const verdicts = new Map(marks.now.lines);
  const judged = data.suspects.filter(({ id }) => verdicts.has(id));
  part("marks").hidden = judged.length === 0;
  part("undo").ariaDisabled = `${marks.history.length === 1}`;
  part("judged").replaceChildren(
    ...judged.map((line) => {
      const onclick = () => {
        marks.judge([line.id]);
        update();
      };
      const unmark = make(
        "button",
        { type: "button", ariaLabel: `Unmark ${line.place}`, onclick },
        "Unmark",
      );
      return make(
        "li",
        {},
        make("strong", {}, `${verdicts.get(line.id)}`),
        linkTo(line),
        unmark,
        make("code", {}, line.text),
      );
    }),
  );
  settingsField.value = ["correct", "faulty"]
    .map((verdict) => [
      verdict,
      judged
        .filter(({ id }) => verdicts.get(id) === verdict)
        .map(({ place }) => place)
        .join(","),
    ])
    .flatMap(([verdict, places]) => (places ? [`-Dpafl.${verdict}=${places}`] : []))
    .map((word) => (/^[\w=.,:/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(" ");
}

/** @param {Verdict} verdict */
function judge(verdict) {
  const line = currentLine();
  if (line) {
    marks.judge(selected.size > 0 ? [...selected] : [line.id], verdict);
    update();
  }
}

function undo() {
  marks.undo();
  update();
}

/** @type {Record<string, () => void>} */
const keys = {
  j: () => goTo(position + 1, true),
  k: () => goTo(position - 1, true),
  x: () => part("suspects").children[position]?.querySelector("input")?.click(),
  c: () => judge("correct"),
  f: () => judge("faulty"),
  u: undo,
};

/** @type {Record<string, () => void>} */
const buttons = {
  correct: keys.c,
  faulty: keys.f,
  undo,
  more: () => {
    shown += 100;
    goTo(position);
  },
  "zoom-in": () => graphPane.zoom(1.25),
  "zoom-out": () => graphPane.zoom(0.8),
  fit: () => graphPane.fit(0),
  copy: () => {
    settingsField.select();
    navigator.clipboard?.writeText(settingsField.value).catch(() => settingsField.focus());
  },
};

Object.entries(buttons).forEach(([id, action]) => part(id).addEventListener("click", action));
testChoice.addEventListener("change", () => {
  address.set("test", testChoice.value);
  showGraph();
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
const wantedPlace = address.get("line");
update();
goTo(listed.findIndex(({ index }) => data.suspects[index].place === wantedPlace));
