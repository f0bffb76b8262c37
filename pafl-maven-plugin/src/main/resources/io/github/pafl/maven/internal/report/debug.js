// The debugger. The run, the step and the line are in the address, and the panels follow from those.
/* global address, onKeys, part, linkTo, loadPart, showRun, showStep, showQuestions, Marks, Questions, Stepper, SuspectList */

/**
 * @typedef {Omit<Ranking, "suspects"> & Omit<Given, "suspects"> & {
 *   suspects: Line[], hasChances: boolean, groups: {group: number, suspects: Suspect[]}[], partSize: number,
 *   runs: {test: string, href: string, number: number, group: number}[],
 * }} DebugData
 */

class Debugger {
  list = new SuspectList();
  tests = /** @type {HTMLSelectElement} */ (part("test"));
  /** @type {Stepper | undefined} */
  stepper = undefined;
  runs = /** @type {Map<number, Run>} */ (new Map());
  /** Counts the moves, so that one which waited for its data does not overturn a later one. */
  visits = 0;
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
    const lines = new Map(data.suspects.map((line) => [line.id, line]));
    /** With several faults, the list is that of the current test's. */
    this.rankings = new Map(
      data.groups.map(({ group, suspects }) => [
        group,
        {
          ...data,
          suspects: suspects.map((own) => /** @type {Line} */ ({ ...lines.get(own.id), ...own })),
        },
      ]),
    );
    this.marks = new Marks(data, () => this.load().then(() => this.update()));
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
      part(verdict).onclick = (event) => event.detail < 2 && this.judge(verdict);
    }
    part("undo").onclick = () => this.marks.undo();
    part("more").onclick = () => {
      list.shown += 100;
      list.show(list.position);
    };
    onKeys(window, {
      j: () => this.pick(list.listed[list.position + 1]?.line ?? list.current),
      k: () => this.pick(list.listed[list.position - 1]?.line ?? list.current),
      x: () => part("suspects").querySelector("[aria-current]")?.querySelector("input")?.click(),
      c: () => this.judge("correct"),
      f: () => this.judge("faulty"),
      u: () => this.marks.undo(),
    });
    addEventListener("popstate", () => this.open());
  }

  get test() {
    return this.data.runs[this.number]?.test;
  }

  /** @param {Run} run */
  questionsOn(run) {
    return new Questions(run, this.marks.answersIn(run));
  }

  /** Loads a run, and all that have answers. */
  async load(wanted = this.number) {
    for (const [index, { number }] of this.data.runs.entries()) {
      if (
        index === wanted ||
        this.marks.now.answers.some(({ id }) => id.startsWith(`${number}.`))
      ) {
        this.runs.set(
          index,
          /** @type {Run} */ (await loadPart(`run/${index}.js`, `paflRun${index}`)),
        );
      }
    }
  }

  /** Takes in the marks and the answers. */
  update() {
    const { runs } = this.data;
    const ranking = this.rankings.get(runs[this.number]?.group);
    const answered = [...this.runs]
      .filter(([index]) => !ranking || runs[index].group === runs[this.number].group)
      .map(([, run]) => this.questionsOn(run))
      .filter(({ answers }) => [...answers.values()].some((answer) => answer !== "unknown"));
    this.marks.show();
    this.list.rank(ranking ?? this.data, answered);
    if (this.stepper) {
      showQuestions(this.stepper);
    }
  }

  /**
   * A line that is correct is done with, so the next one opens.
   * @param {Verdict} verdict
   */
  async judge(verdict) {
    this.list.judge(verdict);
    this.update();
    if (verdict === "correct") {
      await this.pick(this.list.current);
    }
  }

  /** Shows what the address names. */
  async open() {
    const { runs, suspects } = this.data;
    const [suspect, place, step, run, test] = ["suspect", "line", "step", "run", "test"].map(
      address.get,
    );
    const line = suspects.find((each) => `${each.id}` === suspect || each.place === place);
    const named = Number(run ?? (step ? 0 : runs.findIndex((each) => each.test === test)));
    ["suspect", "test"].forEach((name) => address.set(name, ""));
    if (named in runs) {
      return this.visit(named, line, Number(step ?? -1));
    }
    await this.load();
    this.update();
    return this.visit(this.runFor(line ?? this.list.current, true), line ?? this.list.current);
  }

  /**
   * The run to show a line in. The current one stays if it is as good as any.
   * @param {Line | undefined} line
   * @param {boolean} far whether it may be that of another fault, which the line is likelier to be
   */
  runFor(line, far) {
    const { runs } = this.data;
    const near = (/** @type {number} */ index) => runs[index].group === runs[this.number]?.group;
    const best = line?.graphs
      .map(({ test }) => runs.findIndex((run) => run.test === test))
      .find((index) => index >= 0 && (far || near(index)));
    const stays =
      best === undefined || (near(best) && this.stepper?.run.block.includes(Number(line?.id)));
    return stays ? Math.max(0, this.number) : best;
  }

  /**
   * @param {Line | undefined} line
   * @param {boolean} far whether Back should return here
   */
  async pick(line, far = false) {
    if (far) {
      history.pushState(null, "", location.href);
    }
    this.list.select(line?.id);
    await this.visit(this.runFor(line, far), line);
    if (far) {
      part("source").scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * Goes to a step of a run, or else to a line's likeliest, or else to the failure.
   * @param {number} number
   * @param {Line | undefined} line
   */
  async visit(number, line, step = -1) {
    const visit = ++this.visits;
    await this.load(number);
    const run = this.runs.get(number);
    if (visit !== this.visits) {
      return;
    } else if (run && number !== this.number) {
      this.stepper = new Stepper(run);
      this.number = this.tests.selectedIndex = number;
      part("failed").replaceChildren(
        linkTo({ place: "Its failure", href: this.data.runs[number].href }),
      );
      showRun(this.stepper);
      this.update();
    }
    this.list.select(line?.id);
    if (run && this.stepper) {
      const found =
        step in run.call
          ? step
          : this.stepper.bestOf(Number(line?.id), this.questionsOn(run).chances);
      address.set("run", `${number}`);
      await this.go(found < 0 ? this.stepper.failure : found, !line);
      part("absent").textContent =
        line && found < 0
          ? `${line.place} is not among the steps of this run, so this is its failure.`
          : "";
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
      if (follow) {
        list.select(stepper.run.block[step]);
      }
      await showStep(stepper, step);
    }
  }
}

/** @type {Debugger} */
let page;
// A script that drives the page waits for this.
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
