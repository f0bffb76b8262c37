package io.github.pafl.engine.internal.method.slice;

import io.github.pafl.agent.internal.journal.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds dependence graphs by hand. Each name is a statement on a line of its own. */
final class Graphs {
  private final Map<String, Integer> names = new HashMap<>();
  private final List<Statement> statements = new ArrayList<>();
  private final List<Integer> statementOf = new ArrayList<>();
  private final List<Integer> controls = new ArrayList<>();
  private final List<int[]> operands = new ArrayList<>();
  private final List<Long> values = new ArrayList<>();

  int add(String name, Site.Mapping mapping, long value, int... from) {
    return add(name, Site.Role.WRITE, mapping, value, from);
  }

  /** An assertion that found the node equal to a constant, or did not. */
  int check(int node, boolean holds) {
    return add(
        "check " + holds,
        holds ? Site.Role.MATCH : Site.Role.MISMATCH,
        Site.Mapping.OPAQUE,
        0,
        node,
        DependenceGraph.NONE);
  }

  void control(int node, int branch) {
    controls.set(node, branch);
  }

  int block(String name) {
    return names.get(name);
  }

  /** Ends the run with the node as its wrong output. */
  FailingRun failAt(int node) {
    int criterion = add("end", Site.Role.STATE, Site.Mapping.OPAQUE, 0, check(node, false));
    return new FailingRun(build(), 0, criterion);
  }

  DependenceGraph build() {
    int[] first = new int[operands.size() + 1];
    for (int i = 0; i < operands.size(); i++) {
      first[i + 1] = first[i] + operands.get(i).length;
    }
    return new DependenceGraph(
        statements,
        statementOf.stream().mapToInt(i -> i).toArray(),
        controls.stream().mapToInt(i -> i).toArray(),
        first,
        operands.stream().flatMapToInt(Arrays::stream).toArray(),
        values.stream().mapToLong(i -> i).toArray());
  }

  private int add(String name, Site.Role role, Site.Mapping mapping, long value, int... from) {
    if (names.putIfAbsent(name, names.size()) == null) {
      boolean main = role == Site.Role.WRITE;
      int line = statements.size();
      statements.add(
          new Statement(
              line,
              main ? line : Statement.NOWHERE,
              0,
              main ? Statement.Origin.MAIN : Statement.Origin.TEST,
              role,
              mapping,
              main ? Statement.Type.PRIMITIVE : Statement.Type.VOID));
    }
    statementOf.add(names.get(name));
    controls.add(DependenceGraph.NONE);
    operands.add(from);
    values.add(value);
    return values.size() - 1;
  }
}
