package io.github.pafl.engine.internal.perturb;

import java.util.List;
import java.util.Set;

/** What a run's code reads and writes, by names that may stand for more than one variable. */
public interface Variables {
  /** The variable that the node writes, or "". */
  String definedBy(int node);

  /** The fields, elements and objects that it reads. */
  List<String> readBy(int node);

  /** What a branch could have written by going another way. */
  Set<String> writtenOtherwise(int branch);
}
