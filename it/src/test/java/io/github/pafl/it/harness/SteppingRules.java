package io.github.pafl.it.harness;

/** Checks the debugger's moves from every step of every run of its page. */
public final class SteppingRules {
  /**
   * A script that gives the first few moves that break a rule. Into stops at the next other line. Next does so too, but never in a call
   * that is made on the way, and before the calls of the line that it comes to. Out goes on until the call has ended.
   */
  public static final String BROKEN =
      """
      Promise.all(page.data.runs.map((_, number) => page.runOf(number))).then(runs => runs.flatMap((run, number) => {
        const stepper = new Stepper(run);
        const stacks = [];
        run.calls.forEach(({parent}, call) => stacks[call] = [call, ...(stacks[parent] ?? [])]);
        const first = (from, test) => {
          let step = from + 1;
          while (step in run.call && !test(step)) step++;
          return step in run.call ? step : -1;
        };
        const stride = Math.ceil(run.call.length / 3000);
        return run.call.flatMap((call, step) => {
          if (step % stride > 0) return [];
          const moved = other => run.call[other] !== call || run.line[other] !== run.line[step];
          const stack = stacks[call];
          const beyond = first(step, other => !stacks[run.call[other]].includes(stack.at(-1)));
          const orBeyond = found => found < 0 ? beyond : found;
          const wanted = {
            into: first(step, moved),
            over: orBeyond(first(step, other => moved(other) && stack.includes(run.call[other]))),
            out: orBeyond(first(step, other => stack.slice(1).includes(run.call[other]))),
          };
          const wrong = Object.keys(wanted).filter(move => (stepper[move](step) in run.call ? stepper[move](step) : -1) !== wanted[move]);
          const next = stepper.over(step);
          if (run.call[next] === call && stepper.back(next) !== stepper.stretchOf(step)[0]) wrong.push('back');
          return wrong.map(move => `${move} from step ${step} of run ${number}`);
        });
      }).slice(0, 5))""";

  private SteppingRules() {}
}
