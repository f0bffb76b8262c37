package io.github.pafl.it.harness;

/** Checks the debugger's moves from every step of every run of its page. */
public final class SteppingRules {
  /**
   * A script that gives the first few moves that break a rule. Into stops at the next other line.
   * Next does so too, but never in a call that is made on the way, and before the calls of the line
   * that it comes to. Out goes on until the call has ended or, if the run ends first, back to where
   * it was made.
   */
  public static final String BROKEN =
      """
      Promise.all(page.data.runs.map((_, number) => page.load(number))).then(() => [...page.runs].flatMap(([number, run]) => {
        const stepper = new Stepper(run);
        const stacks = [];
        run.calls.forEach(({parent}, call) => stacks[call] = [call, ...(stacks[parent] ?? [])]);
        const first = (from, test) => {
          let step = from + 1;
          while (step in run.call && !test(step)) step++;
          return step in run.call ? step : -1;
        };
        return run.call.flatMap((call, step) => {
          const moved = other => run.call[other] !== call || run.line[other] !== run.line[step];
          const stack = stacks[call];
          const orBeyond = found => found < 0 ? first(step, other => stacks[run.call[other]].at(-1) !== stack.at(-1)) : found;
          const wanted = {
            into: first(step, moved),
            over: orBeyond(first(step, other => moved(other) && stack.includes(run.call[other]))),
            out: orBeyond(first(step, other => stack.slice(1).includes(run.call[other]))),
          };
          if (wanted.out < 0) wanted.out = run.calls[call].site;
          const target = move => { page.step = step; return page.moves[move][1](stepper); };
          const wrong = Object.keys(wanted).filter(move => (target(move) in run.call ? target(move) : -1) !== wanted[move]);
          const next = stepper.over(step);
          if (run.call[next] === call && stepper.back(next) !== stepper.stretchOf(step)[0]) wrong.push('back');
          return wrong.map(move => `${move} from step ${step} of run ${number}`);
        });
      }).slice(0, 5))""";

  private SteppingRules() {}
}
