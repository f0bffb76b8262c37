package io.github.pafl.engine.internal.ranking;

import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.recording.Location;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * What the project's source says of the suspects.
 *
 * @param statements for a block, what it shares with the others of its statement. One that is not
 *     here stands alone.
 * @param noStatements braces, annotations and the heads of classes and constructors
 * @param methods the names of all methods that the tests ran
 */
public record SourceFacts(
    Map<Integer, Location> statements, IndexSet noStatements, Collection<String> methods) {
  public static final SourceFacts NONE = new SourceFacts(Map.of(), IndexSet.EMPTY, List.of());
}
