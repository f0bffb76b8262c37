package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.bytecode.Instruction;
import io.github.pafl.agent.internal.bytecode.ProjectMethod;

/** An instruction as it is being carried out. */
interface Execution {
  ProjectMethod method();

  Instruction instruction();

  /** The node that decided that it would run. */
  int control();
}
