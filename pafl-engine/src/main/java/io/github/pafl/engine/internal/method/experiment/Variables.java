package io.github.pafl.engine.internal.method.experiment;

import io.github.pafl.engine.internal.method.flow.Variable;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a run's code reads and writes, by names that may stand for more than one variable. */
public interface Variables {
  /** The variable that the node writes, or null. */
  @Nullable Variable definedBy(int node);

  /** The fields, elements and objects that it reads. */
  List<Variable> readBy(int node);

  /** What a branch could have written by going another way. */
  Set<Variable> writtenOtherwise(int branch);
}
