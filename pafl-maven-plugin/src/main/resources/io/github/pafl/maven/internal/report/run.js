// The page for stepping. The run and the step are in the address, and all that is shown follows from those.
/* global address, part, make, button, dataOf, loadPart, showQuestions, Marks, Stepper */

/** @typedef {Given & {partSize: number, tests: string[]}} Runs */

class RunPage {
  /** @param {Runs} runs */
  constructor(runs) {
    this.runs = runs;
    this.number = -1;
    this.step = 0;
    /** @type {Stepper | undefined} */
    this.stepper = undefined;
    this.marks = new Marks(runs, () => this.showMarks());
    this.tests = /** @type {HTMLSelectElement} */ (part("test"));
    this.turns = /** @type {HTMLSelectElement} */ (part("turn"));
    this.tests.replaceChildren(...runs.tests.map((name) => new Option(name)));
    this.tests.onchange = () => {
      history.pushState(null, "", `?run=${this.tests.selectedIndex}`);
      this.open();
    };
    this.turns.onchange = () => this.go(Number(this.turns.value));
    for (const id of Object.keys(RunPage.KEYS)) {
      part(id).onclick = () => this.go(this.target(id));
    }
    addEventListener("keydown", (event) => this.onKey(event));
    addEventListener("popstate", () => this.open());
  }

  /** For each button, its key. */
  static KEYS = {
    "back-over": "ArrowUp",
    "back-into": "ArrowLeft",
    over: "ArrowDown",
    into: "ArrowRight",
    out: "o",
    why: "w",
    failure: "End",
  };

  /** Shows what the address names. */
  async open() {
    const wanted = Number(address.get("run"));
    const number = wanted in this.runs.tests ? wanted : 0;
    if (number !== this.number || !this.stepper) {
      const run = /** @type {Run} */ (await loadPart(`${number}`));
      this.number = number;
      this.stepper = new Stepper(run);
      this.tests.selectedIndex = number;
      part("message").textContent = run.message;
      part("left-out").hidden = run.whole && run.leftOut === 0;
      part("left-out").textContent =
        (run.whole ? "" : "This run is long, and its start is left out. ") +
        (run.leftOut === 0
          ? ""
          : `The page has ${run.call.length} steps, and leaves out ${run.leftOut}. It keeps the last of each line, and the latest that the failure depends on.`);
      part("tree").replaceChildren(
        ...this.treeOf(run.calls.flatMap(({ parent }, call) => (parent < 0 ? [call] : []))),
      );
      this.showMarks();
    }
    const { stepper } = this;
    const step = [
      Number(address.get("step") ?? -1),
      stepper.lastOf(Number(address.get("suspect") ?? NaN)),
    ].find((each) => each in stepper.run.call);
    await this.go(step ?? stepper.failure);
  }

  showMarks() {
    this.marks.show();
    if (this.stepper) {
      showQuestions(this.stepper, this.marks, (step) => this.jump(step));
    }
  }

  /**
   * The step that a button leads to, which may be none.
   * @param {string} id
   */
  target(id) {
    const { stepper, step } = this;
    if (!stepper) {
      return -1;
    }
    /** @type {Record<string, () => number>} */
    const targets = {
      "back-over": () => stepper.over(step, -1),
      "back-into": () => step - 1,
      over: () => stepper.over(step, 1),
      into: () => step + 1,
      out: () => stepper.out(step),
      why: () => stepper.run.cause[step],
      failure: () => stepper.failure,
    };
    return targets[id]();
  }

  /**
   * Goes far, so that Back returns here.
   * @param {number} step
   */
  jump(step) {
    history.pushState(null, "", location.href);
    this.go(step);
    part("source").focus({ preventScroll: true });
  }

  /** @param {number} step */
  async go(step) {
    const { stepper, number, runs } = this;
    if (!stepper || !(step in stepper.run.call)) {
      return;
    }
    this.step = step;
    address.set("step", `${step}`);
    const latest = stepper.latestAt(step);
    const parts = [
      ...new Set([...latest.values()].flat().map((each) => Math.floor(each / runs.partSize))),
    ];
    const loaded = /** @type {{values: Value[][]}[]} */ (
      await Promise.all(parts.map((each) => loadPart(`${number}-${each}`)))
    );
    if (this.step === step && this.stepper === stepper) {
      this.showPlace(stepper);
      this.showSource(
        stepper,
        latest,
        (each) =>
          loaded[parts.indexOf(Math.floor(each / runs.partSize))].values[each % runs.partSize],
      );
    }
  }

  /** @param {Stepper} stepper */
  showPlace(stepper) {
    const { run } = stepper;
    const { step } = this;
    const call = run.calls[run.call[step]];
    const alike = run.calls.filter(({ method }) => method === call.method);
    const turns = stepper.turnsOf(step);
    part("where").textContent =
      `${run.files[run.file[step]].label}:${run.line[step]} in ${call.name}` +
      (alike.length > 1
        ? `, call ${alike.indexOf(call) + 1} of ${alike.length}${run.whole && run.leftOut === 0 ? "" : " that are kept"}`
        : "") +
      (turns.size > 1 ? `, turn ${run.turn[step]}` : "") +
      (run.skipped[step] > 0 ? ` (${run.skipped[step]} steps before it are left out)` : "");
    part("turns").hidden = turns.size < 2;
    // A long loop offers the turns around this one, and its first and last.
    this.turns.replaceChildren(
      ...[...turns]
        .filter(
          ([turn], at) =>
            Math.abs(turn - run.turn[step]) < 100 || at === 0 || at === turns.size - 1,
        )
        .map(([turn, last]) => new Option(`${turn}`, `${last}`, false, turn === run.turn[step])),
    );
    for (const id of Object.keys(RunPage.KEYS)) {
      part(id).ariaDisabled = `${!(this.target(id) in run.call)}`;
    }
    const stack = stepper.stackAt(step);
    part("stack").replaceChildren(
      ...stack
        .slice(0, 50)
        .map((frame) =>
          make("li", {}, this.valueOf({ text: run.calls[frame.call].text, from: frame.step })),
        ),
      ...(stack.length > 50
        ? [make("li", {}, `The other ${stack.length - 50} show from there.`)]
        : []),
    );
  }

  /**
   * @param {Stepper} stepper
   * @param {Map<number, number[]>} latest
   * @param {(step: number) => Value[]} valuesOf
   */
  showSource(stepper, latest, valuesOf) {
    const { run } = stepper;
    const { lines } = run.files[run.file[this.step]];
    const here = run.line[this.step];
    const ran = [...new Set(stepper.own[run.call[this.step]].map((step) => run.line[step]))];
    const rows = [];
    for (
      let number = Math.max(1, Math.min(...ran) - 3, here - 150);
      number <= Math.min(Math.max(...ran) + 2, here + 150);
      number++
    ) {
      const steps = latest.get(number) ?? [];
      if (number in lines || steps.length > 0) {
        const turn =
          steps.length > 0 && run.turn[steps[0]] > 1
            ? [make("span", { className: "muted" }, `turn ${run.turn[steps[0]]}: `)]
            : [];
        rows.push(
          make(
            "div",
            {
              className:
                number === here ? "row marked heat4" : steps.length > 0 ? "row" : "row muted",
              ariaCurrent: number === here ? "step" : null,
            },
            make("span", { className: "slice" }, steps.some((step) => run.sliced[step]) ? "◆" : ""),
            make("span", { className: "number" }, `${number}`),
            make("code", {}, lines[number] ?? ""),
            make(
              "span",
              { className: "beside" },
              ...turn,
              ...steps
                .slice(-6)
                .flatMap(valuesOf)
                .map((value) => this.valueOf(value)),
            ),
          ),
        );
      }
    }
    const source = part("source");
    source.replaceChildren(...rows);
    const current = source.querySelector(".marked");
    source.scrollTop =
      current instanceof HTMLElement ? current.offsetTop - source.clientHeight / 2 : 0;
  }

  /** @param {Value} value */
  valueOf({ text, from }) {
    return from < 0
      ? make("span", { className: "value" }, text)
      : button(text, () => this.jump(from), { className: "value" });
  }

  /**
   * Lists calls, a hundred at a time. Each lists its own when it is opened.
   * @param {number[]} calls
   * @returns {HTMLElement[]}
   */
  treeOf(calls) {
    const items = calls.slice(0, 100).map((index) => {
      const call = this.stepper?.run.calls[index];
      const children = this.stepper?.children[index] ?? [];
      const item = make(
        "li",
        {},
        this.valueOf({ text: call?.text ?? "", from: call?.first ?? -1 }),
      );
      const list = make("ul", { className: "calls" });
      const ontoggle = () => list.hasChildNodes() || list.append(...this.treeOf(children));
      if (children.length > 0) {
        item.append(
          make("details", { ontoggle }, make("summary", {}, `${children.length} inside`), list),
        );
      }
      return item;
    });
    const more = make(
      "li",
      {},
      button(`and ${calls.length - 100} more`, () =>
        more.replaceWith(...this.treeOf(calls.slice(100))),
      ),
    );
    return calls.length > 100 ? [...items, more] : items;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const [id] = Object.entries(RunPage.KEYS).find(([, key]) => key === event.key) ?? [];
    const typing =
      event.target instanceof HTMLSelectElement || event.target instanceof HTMLInputElement;
    if (id && !typing && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      this.go(this.target(id));
    }
  }
}

/** @type {RunPage} */
let runPage;
const started = dataOf("paflRuns").then((runs) => {
  runPage = new RunPage(/** @type {Runs} */ (runs));
  part("unscripted").hidden = true;
  part("stepper").hidden = false;
  return runPage.open();
});
started.catch((error) => {
  part("unscripted").textContent = error.message;
  part("unscripted").hidden = false;
});
