package io.github.pafl.engine.internal.protocol;

import io.github.pafl.engine.internal.run.Variant;
import java.util.List;
import java.util.Map;

/** The build's own code, with other libraries or on what seems to be another machine. */
public record InAdjustedJvm(Variant.Adjusted variant) implements Condition {
  public static InAdjustedJvm withJars(Map<String, List<String>> jars) {
    return new InAdjustedJvm(new Variant.Adjusted(jars, Map.of()));
  }

  public static InAdjustedJvm withProperties(Map<String, String> properties) {
    return new InAdjustedJvm(new Variant.Adjusted(Map.of(), properties));
  }

  @Override
  public Condition control() {
    return new InAdjustedJvm(Variant.Adjusted.NOTHING);
  }
}
