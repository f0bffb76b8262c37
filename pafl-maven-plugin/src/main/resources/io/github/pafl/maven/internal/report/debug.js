// The debugger. The run, the step and the line are in the address, and the panels follow from those.
/* global address, onKeys, part, linkTo, loadPart, showRun, showStep, showQuestions, Marks, Questions, Stepper, SuspectList */

/**
 * @typedef {Omit<Ranking, "suspects"> & Omit<Given, "suspects"> & {
 *   suspects: Line[], showsChances: boolean, partSize: number,
 *   runs: {test: string, href: string, number: number, group: number}[],
 * }} DebugData
 */

class Debugger {
  list = new SuspectList();
  tests = /** @type {HTMLSelectElement} */ (part("test"));
  /** @type {Stepper | undefined} */
  stepper = undefined;
  number = -1;
  step = -1;

  /** @type {Record<string, [key: string, target: (stepper: Stepper) => number, far?: boolean]>} */
  moves = {
    "back-over": ["ArrowUp", (stepper) => stepper.back(this.step)],
    "back-into": ["ArrowLeft", () => this.step - 1],
    over: ["ArrowDown", (stepper) => stepper.over(this.step)],
    into: ["ArrowRight", (stepper) => stepper.into(this.step)],
    out: ["o", (stepper) => stepper.out(this.step, true)],
    why: ["w", ({ run }) => run.cause[this.step], true],
    failure: ["End", (stepper) => stepper.failure, true],
    difference: ["d", ({ run }) => run.firstDifference, true],
  };

  /** @param {DebugData} data */
  constructor(data) {
    const { list } = this;
    this.data = data;
    this.marks = new Marks(data, () => this.update());
    this.tests.replaceChildren(...data.runs.map(({ test }) => new Option(test)));
    this.tests.onchange = () => {
      history.pushState(null, "", `?run=${this.tests.selectedIndex}`);
      this.open();
    };
    part("turn").onchange = () =>
      this.jump(Number(/** @type {HTMLSelectElement} */ (part("turn")).value));
    for (const [id, [key]] of data.runs.length > 0 ? Object.entries(this.moves) : []) {
      part(id).onclick = () => this.move(id);
      onKeys(window, { [key]: () => this.move(id) });
    }
    for (const verdict of /** @type {Verdict[]} */ (["correct", "faulty"])) {
      // A double click must not mark the next line too.
      part(verdict).onclick = (event) => event.detail < 2 && list.judge(verdict);
    }
    part("undo").onclick = () => this.marks.undo();
    part("more").onclick = () => {
      list.shown += 100;
      list.show(list.position);
    };
    onKeys(window, {
      j: () => this.pick(list.position + 1),
      k: () => this.pick(list.position - 1),
      x: () => part("suspects").querySelector("[aria-current]")?.querySelector("input")?.click(),
      c: () => list.judge("correct"),
      f: () => list.judge("faulty"),
      u: () => this.marks.undo(),
    });
    addEventListener("popstate", () => this.open());
  }

  get test() {
    return this.data.runs[this.number]?.test;
  }

  /** @param {number} number */
  async runOf(number) {
    return /** @type {Run} */ (await loadPart(`run/${number}.js`, `paflRun${number}`));
  }

  /** Takes in the marks and the answers. */
  async update() {
    const { marks, list, data } = this;
    const answered = [];
    for (const [index, { number }] of data.runs.entries()) {
      if (marks.now.answers.some(({ id }) => id.startsWith(`${number}.`))) {
        const run = await this.runOf(index);
        answered.push(new Questions(run, marks.answersIn(run)));
      }
    }
    const before = list.current;
    marks.show();
    list.rank(answered);
    if (this.stepper) {
      showQuestions(this.stepper);
    }
    if (before && before !== list.current) {
      await this.pick(list.position);
    }
  }

  /** Shows what the address names. */
  async open() {
    const { runs } = this.data;
    const [suspect, place, step] = ["suspect", "line", "step"].map(address.get);
    const named = Number(
      address.get("run") ?? runs.findIndex(({ test }) => test === address.get("test")),
    );
    ["suspect", "test"].forEach((name) => address.set(name, ""));
    if (this.list.listed.length === 0) {
      await this.update();
    }
    const at = this.list.listed.findIndex(
      ({ line }) => `${line.id}` === suspect || line.place === place,
    );
    if (!(named in runs)) {
      return this.pick(at);
    }
    const stepper = await this.enter(named);
    this.list.show(at);
    const steps = [
      Number(step ?? -1),
      stepper.bestOf(Number(suspect ?? this.list.listed[at]?.line.id), stepper.run.prior),
    ];
    return this.go(steps.find((each) => each in stepper.run.call) ?? stepper.failure, at < 0);
  }

  /** @param {number} number that of the run to show */
  async enter(number) {
    if (number !== this.number || !this.stepper) {
      this.stepper = new Stepper(await this.runOf(number));
      this.number = this.tests.selectedIndex = number;
      part("failed").replaceChildren(
        linkTo({ place: "Its failure", href: this.data.runs[number].href }),
      );
      showRun(this.stepper);
      showQuestions(this.stepper);
    }
    address.set("run", `${number}`);
    return this.stepper;
  }

  /**
   * Goes to a line of the list, in a test that it may be to blame for. This test stays if it is as good as any.
   * @param {number} position
   * @param {boolean} [far] whether Back should return here
   */
  async pick(position, far) {
    const { list, marks } = this;
    const { runs } = this.data;
    if (far) {
      history.pushState(null, "", location.href);
    }
    list.show(position);
    const line = list.current;
    if (line && runs.length > 0) {
      const best = runs.findIndex(({ test }) => test === line.graphs[0]?.test);
      const stays =
        this.stepper?.run.block.includes(line.id) && runs[best]?.group === runs[this.number].group;
      const stepper = await this.enter(stays || best < 0 ? Math.max(0, this.number) : best);
      const step = stepper.bestOf(
        line.id,
        new Questions(stepper.run, marks.answersIn(stepper.run)).chances,
      );
      list.show(list.position);
      await this.go(step < 0 ? stepper.failure : step, false);
      part("absent").textContent =
        step < 0 ? `${line.place} is not among the steps of this run, so this is its failure.` : "";
    }
    if (far) {
      part("source").scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {string} id that of its button */
  move(id) {
    const [, target, far] = this.moves[id];
    const step = this.stepper ? target(this.stepper) : -1;
    return far ? this.jump(step) : this.go(step);
  }

  /**
   * Goes far, so that Back returns here.
   * @param {number} step
   */
  async jump(step) {
    if (step >= 0 && step !== this.step) {
      history.pushState(null, "", location.href);
    }
    await this.go(step);
    part("source").focus({ preventScroll: true });
    part("source").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {number} step
   * @param {boolean} follow whether its line becomes the list's current one
   */
  async go(step, follow = true) {
    const { stepper, list } = this;
    if (stepper && step in stepper.run.call) {
      this.step = step;
      address.set("step", `${step}`);
      part("absent").textContent = "";
      Object.entries(this.moves).forEach(
        ([id, [, target]]) => (part(id).ariaDisabled = `${!(target(stepper) in stepper.run.call)}`),
      );
      const at = list.listed.findIndex(({ line }) => line.id === stepper.run.block[step]);
      if (follow && at >= 0) {
        list.show(at);
      }
      await showStep(stepper, step);
    }
  }
}

/** @type {Debugger} */
let page;
/* exported started */
const started = loadPart("debug-data.js", "paflData")?.then((data) => {
  page = new Debugger(/** @type {DebugData} */ (data));
  part("problem").textContent = "";
  part("debug").hidden = false;
  document
    .querySelectorAll(".of-run")
    .forEach((panel) => panel.toggleAttribute("hidden", page.data.runs.length === 0));
  return page.open();
});
