package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.bytecode.Conventions;
import io.github.pafl.agent.internal.journal.Site;
import java.util.Set;

/**
 * A library's call takes effect in the graph when it returns. By then another thread may have taken
 * what it put into a queue or a future, so a result also depends on the calls still in progress.
 */
final class Handovers {
  private final Graph graph;
  private final StateReader state;
  private final Set<ThreadState> threads;

  Handovers(Graph graph, StateReader state, Set<ThreadState> threads) {
    this.graph = graph;
    this.state = state;
    this.threads = threads;
  }

  /** The result of a library's call, with what other threads are giving to its receiver. */
  Value complete(Frame frame, Call call, Value result) {
    Shadow receiver = call.receiver();
    if (receiver == null || receiver.traits.stateless || result.type == 'V' || threads.size() < 2) {
      return result;
    }
    Nodes given = new Nodes();
    for (ThreadState thread : threads) {
      for (Frame other = thread.top;
          other != null && thread != frame.thread;
          other = other.parent) {
        Call giving = other.call;
        if (giving != null
            && giving.callee == null
            && giving.receiver() == receiver
            && giving.argumentCount() > 0
            && !Conventions.isQuery(giving.name)) {
          given.add(write(giving));
        }
      }
    }
    return given.size == 0
        ? result
        : result.from(
            graph.add(call, Site.Role.VALUE, Site.Mapping.OPAQUE, result, given.add(result.node)));
  }

  private int write(Call giving) {
    Nodes operands = new Nodes();
    for (int i = 0; i < giving.argumentCount(); i++) {
      state.read(giving, giving.argument(i), false, operands);
    }
    Value last = giving.argument(giving.argumentCount() - 1);
    return graph.add(giving, Site.Role.WRITE, Site.Mapping.OPAQUE, last, operands);
  }
}
