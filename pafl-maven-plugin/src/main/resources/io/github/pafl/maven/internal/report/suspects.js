// The debugger's list of the likeliest lines, and the graph and the chain of its current line.
/* exported SuspectList */
/* global address, part, make, button, linkTo, rerank, page, GraphPane */

/** @typedef {{test: string, caption: string, dot: string}} Graph */
/** @typedef {Suspect & {chance: number, place: string, href: string, text: string, graphs: Graph[]}} Line */

class SuspectList {
  graphPane = new GraphPane(part("graph"));
  ticked = new Set(address.get("ticked")?.split(" ").map(Number));
  listed = /** @type {(Placed & {line: Line})[]} */ ([]);
  chances = /** @type {Map<number, number>} */ (new Map());
  /** Each line's position before the latest mark or answer, among the lines that are listed now. */
  formerly = /** @type {Map<number, number>} */ (new Map());
  /** @type {DebugData | undefined} */
  ranking = undefined;
  byAnswers = false;
  position = 0;
  shown = 30;
  drawing = 0;

  /** @returns {Line | undefined} */
  get current() {
    return this.listed[this.position]?.line;
  }

  /**
   * Ranks again, as the engine's Debugging does. The current line stays current or, if it has left
   * the list, the next one that has not.
   * @param {DebugData} ranking that of the current run's group
   * @param {Questions[]} answered one for each run that has answers
   */
  rank(ranking, answered) {
    const before = ranking === this.ranking ? this.listed.map(({ index }) => index) : [];
    const ranked = rerank(ranking, page.marks.verdicts).map((placed) => ({
      ...placed,
      line: ranking.suspects[placed.index],
    }));
    this.ranking = ranking;
    this.chances = new Map(
      ranked.map(({ line, score }) => [
        line.id,
        line.chance * (line.score === 0 ? 1 : score / line.score),
      ]),
    );
    answered.forEach((questions) => questions.weigh(this.chances));
    this.byAnswers = answered.length > 0;
    if (this.byAnswers) {
      ranked.sort(
        (a, b) => Number(this.chances.get(b.line.id)) - Number(this.chances.get(a.line.id)),
      );
    }
    const now = new Map(ranked.map(({ index }, at) => [index, at]));
    const earlier = before.filter((index) => now.has(index));
    const places = earlier.map((index) => Number(now.get(index))).sort((a, b) => a - b);
    this.formerly = new Map(earlier.map((index, i) => [index, places[i]]));
    this.listed = ranked;
    const moved = earlier.filter((index) => this.formerly.get(index) !== now.get(index)).length;
    part("status").textContent = `${ranked.length} left${moved > 0 ? `, ${moved} moved` : ""}`;
    this.show(
      before
        .slice(this.position)
        .map((index) => now.get(index))
        .find((at) => at !== undefined) ?? this.position,
    );
  }

  /** @param {number | undefined} id that of the line to make current, if it is listed */
  select(id) {
    const at = this.listed.findIndex(({ line }) => line.id === id);
    this.show(at < 0 ? this.position : at);
  }

  /** @param {number} position */
  show(position) {
    const list = part("suspects");
    const focused = list.contains(document.activeElement);
    this.position = Math.max(0, Math.min(position, this.listed.length - 1));
    list.replaceChildren(
      ...this.listed.flatMap((_, at) =>
        at < this.shown || at === this.position ? [this.rowOf(at)] : [],
      ),
    );
    part("more").hidden = this.shown >= this.listed.length;
    const row = list.querySelector("[aria-current]");
    if (row instanceof HTMLElement) {
      list.scrollTop = Math.min(
        row.offsetTop,
        Math.max(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight),
      );
    }
    if (focused) {
      row?.querySelector("button")?.focus({ preventScroll: true });
    }
    const { current } = this;
    const graph = current?.graphs.find(({ test }) => test === page.test) ?? current?.graphs[0];
    address.set("line", current?.place ?? "");
    part("target").textContent = current ? `${current.place} is` : "";
    part("graph-title").replaceChildren(...(current ? ["Path to ", linkTo(current)] : ["Path"]));
    part("caption").textContent =
      graph?.caption ??
      "There is no graph: this line is not among the first 200, or its control flow was not recorded.";
    // Layout is slow, so it waits until the reader has stopped stepping.
    clearTimeout(this.drawing);
    this.drawing = setTimeout(() => this.graphPane.show(graph?.dot ?? ""), 150);
    this.showChain();
  }

  /** @param {Verdict} verdict */
  judge(verdict) {
    const ids = this.ticked.size > 0 ? [...this.ticked] : [this.current?.id ?? []].flat();
    this.ticked.clear();
    address.set("ticked", "");
    page.marks.judge(ids, verdict);
  }

  /** @param {number} at */
  rowOf(at) {
    const { data, marks } = page;
    const { line, index, first, rank, cause } = this.listed[at];
    const up = (this.formerly.get(index) ?? at) - at;
    const chance = Number(this.chances.get(line.id));
    const judged = this.ranking?.suspects[cause];
    const onchange = () =>
      address.set(
        "ticked",
        [...(this.ticked.delete(line.id) ? this.ticked : this.ticked.add(line.id))].join(" "),
      );
    return make(
      "li",
      { ariaCurrent: at === this.position ? "true" : null },
      make("input", {
        type: "checkbox",
        ariaLabel: `Select ${line.place}`,
        checked: this.ticked.has(line.id),
        onchange,
      }),
      make(
        "span",
        { className: "rank heat1" },
        this.byAnswers ? `${at + 1}` : first === rank ? `${rank}` : `${first}–${rank}`,
      ),
      button(line.place, () => page.pick(line, true), { className: "place" }),
      make(
        "span",
        {
          className: "chance",
          hidden: !this.byAnswers && !(data.hasChances && marks.verdicts.size === 0),
        },
        chance < 0.005 ? "<1%" : `${Math.min(99, Math.round(100 * chance))}%`,
      ),
      make("span", { className: "moved" }, up === 0 ? "" : up > 0 ? `▲ ${up}` : `▼ ${-up}`),
      make("code", {}, line.text),
      make(
        "span",
        { className: "muted why-moved" },
        !judged
          ? ""
          : marks.verdicts.get(judged.id) === "faulty"
            ? `Lowered: it depends on the faulty ${judged.place}.`
            : data.rule === "paper"
              ? `Lowered: the correct ${judged.place} depends on it.`
              : `Lowered: it works directly with the correct ${judged.place}.`,
      ),
    );
  }

  showChain() {
    const { data, marks } = page;
    const to = this.current?.id;
    const having = data.slices.filter(({ chains }) => chains.some((chain) => chain.to === to));
    const slice = having.find(({ test }) => test === page.test) ?? having[0];
    const stepsIn = (/** @type {PrunedSlice | undefined} */ each) =>
      each?.chains.find((chain) => chain.to === to)?.steps ?? [];
    const steps = stepsIn(slice);
    const markable = having.find((each) => stepsIn(each).some(({ clears }) => clears?.length));
    part("chain").hidden = steps.length < 2;
    part("refusal").textContent = "";
    part("slice-size").textContent = slice
      ? `The failure of ${slice.test} depends on ${slice.lines.length} lines, of which ${slice.lines.filter((id) => !marks.verdicts.has(id)).length} are left.${markable ? ` Mark a value as right${markable === slice ? "" : ` in ${markable.test}`} to rule out the lines that it proves correct.` : ""}`
      : "";
    part("steps").replaceChildren(
      ...steps.map((step, i) => {
        const name = `${to}/${i}`;
        const toggle = () => {
          if (
            !marks.now.values.includes(name) &&
            slice.lines.every((id) => step.clears?.includes(id))
          ) {
            part("refusal").textContent =
              "If that value were right, no line could have caused the failure. So either it is wrong, or the test is.";
          } else {
            marks.toggleValue(name);
          }
        };
        const rest = make(
          "details",
          { hidden: step.omitted === 0 },
          make("summary", {}, `${step.omitted} more steps`),
          make("pre", {}, step.between.join("\n")),
        );
        // A mark that could rule nothing out is not offered.
        const right = button("Right", toggle, {
          hidden: i === 0 || !step.clears?.length,
          ariaPressed: `${marks.now.values.includes(name)}`,
        });
        return make(
          "li",
          {},
          linkTo(step),
          make("span", {}, make("strong", {}, step.text), " ", right, rest),
        );
      }),
    );
  }
}
