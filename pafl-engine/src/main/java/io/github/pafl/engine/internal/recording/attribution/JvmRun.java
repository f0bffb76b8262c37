package io.github.pafl.engine.internal.recording.attribution;

import io.github.pafl.agent.internal.journal.JournalReader;
import io.github.pafl.agent.internal.journal.JvmDescription;
import io.github.pafl.agent.internal.journal.ProbeTable;
import io.github.pafl.agent.internal.journal.Problem;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one test JVM recorded.
 *
 * @param description null unless its tests may have to run again
 * @param damage why its journal could not be read to the end, or null if it could
 */
public record JvmRun(
    Path journal,
    List<ProbeTable> classes,
    List<TestRun> tests,
    List<AgentProblem> problems,
    int setsStarted,
    @Nullable JvmDescription description,
    @Nullable String damage) {
  /** Something that the agent could not do. */
  public record AgentProblem(Problem kind, String subject, String detail) {}

  public static JvmRun read(Path journal) {
    Attribution attribution = new Attribution();
    String damage = null;
    try {
      JournalReader.replay(journal.toFile(), attribution);
    } catch (EOFException e) {
      damage = "it is cut off";
    } catch (IOException e) {
      damage = e.getMessage();
    }
    return attribution.finish(journal, damage);
  }
}
