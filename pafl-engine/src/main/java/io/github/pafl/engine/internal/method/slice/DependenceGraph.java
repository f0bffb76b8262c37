package io.github.pafl.engine.internal.method.slice;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The data and control dependences of a run. Nodes are numbered from 0 in the order of execution,
 * and each depends only on earlier ones, so every analysis is one sweep over them.
 */
public final class DependenceGraph {
  /** In place of a node. */
  public static final int NONE = -1;

  /** In place of a node that is older than all that were kept. */
  public static final int DROPPED = -2;

  private final Statement[] statements;
  private final int[] statementOf;
  private final int[] control;
  private final int[] firstOperand;
  private final int[] operands;
  private final long[] values;
  private @Nullable BitSet computed;

  /**
   * A graph over the arrays, which it does not copy.
   *
   * @param firstOperand for each node and one more, where its operands start
   */
  public DependenceGraph(
      List<Statement> statements,
      int[] statementOf,
      int[] control,
      int[] firstOperand,
      int[] operands,
      long[] values) {
    this.statements = statements.toArray(Statement[]::new);
    this.statementOf = statementOf;
    this.control = control;
    this.firstOperand = firstOperand;
    this.operands = operands;
    this.values = values;
  }

  public int size() {
    return statementOf.length;
  }

  public Statement statement(int node) {
    return statements[statementOf[node]];
  }

  public int statementIndex(int node) {
    return statementOf[node];
  }

  public int statementCount() {
    return statements.length;
  }

  /** Whether nodes mark the start of each call, which stepping through a run needs. */
  public boolean marksCalls() {
    return Arrays.stream(statements).anyMatch(statement -> statement.role() == Site.Role.ENTER);
  }

  public int control(int node) {
    return control[node];
  }

  public int operandCount(int node) {
    return firstOperand[node + 1] - firstOperand[node];
  }

  public int operand(int node, int position) {
    return operands[firstOperand[node] + position];
  }

  /** Equal for equal values. */
  public long value(int node) {
    return statement(node).type() == Statement.Type.REFERENCE ? (int) values[node] : values[node];
  }

  /** Whether its value tells it from others: it is a primitive, a string or a box. */
  public boolean hasPlainValue(int node) {
    Statement.Type type = statement(node).type();
    return type == Statement.Type.PRIMITIVE
        || (type == Statement.Type.REFERENCE && (values[node] & 1) == 0);
  }

  /** Whether main code worked its value out, which tells an actual value from an expected one. */
  public boolean isComputed(int node) {
    if (computed == null) {
      computed = new BitSet(size());
      for (int each = 0; each < size(); each++) {
        boolean found = statement(each).origin() == Statement.Origin.MAIN;
        for (int i = firstOperand[each]; !found && i < firstOperand[each + 1]; i++) {
          found = operands[i] >= 0 && computed.get(operands[i]);
        }
        computed.set(each, found);
      }
    }
    return node >= 0 && computed.get(node);
  }

  /** The nodes up to the last that depend on any of the given ones, those included. */
  public BitSet forwardSlice(BitSet from, int last) {
    BitSet slice = (BitSet) from.clone();
    int latest = NONE;
    for (int node = Math.max(0, slice.nextSetBit(0)); node <= last; node++) {
      boolean depends = slice.get(node) || (control[node] >= 0 && slice.get(control[node]));
      depends |=
          statement(node).role() == Site.Role.PATH && latest >= Math.max(0, node - values[node]);
      for (int i = firstOperand[node]; !depends && i < firstOperand[node + 1]; i++) {
        depends = operands[i] >= 0 && slice.get(operands[i]);
      }
      if (depends) {
        slice.set(node);
        latest = node;
      }
    }
    return slice;
  }

  /** The nodes that any of the given ones depend on, those included. */
  public BitSet backwardSlice(BitSet from) {
    BitSet slice = (BitSet) from.clone();
    for (int node = slice.length() - 1; node >= 0; node = slice.previousSetBit(node - 1)) {
      for (int i = firstOperand[node] - 1; i < firstOperand[node + 1]; i++) {
        int source = i < firstOperand[node] ? control[node] : operands[i];
        if (source >= 0) {
          slice.set(source);
        }
      }
    }
    return slice;
  }

  /** Some nodes with those of their operands that only stand for several others. */
  public BitSet withJoins(BitSet nodes) {
    BitSet all = (BitSet) nodes.clone();
    for (int node = all.length() - 1; node >= 0; node = all.previousSetBit(node - 1)) {
      for (int i = firstOperand[node]; i < firstOperand[node + 1]; i++) {
        if (operands[i] >= 0 && statement(operands[i]).line() == Statement.NOWHERE) {
          all.set(operands[i]);
        }
      }
    }
    return all;
  }

  /** The blocks of some nodes. */
  public IndexSet blocksOf(BitSet nodes) {
    IndexSet.Builder blocks = new IndexSet.Builder();
    for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
      if (statement(node).block() != Statement.NOWHERE) {
        blocks.add(statement(node).block());
      }
    }
    return blocks.build();
  }

  /** The blocks that have any statement. */
  public IndexSet blocks() {
    return IndexSet.of(
        Arrays.stream(statements)
            .mapToInt(Statement::block)
            .filter(block -> block != Statement.NOWHERE)
            .toArray());
  }
}
