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
 * @param setStarts for each test set that started, how many tests had ended before it
 * @param description null unless its tests may have to run again
 * @param damage why its journal could not be read to the end, or null if it could
 */
public record JvmRun(
    Path journal,
    List<ProbeTable> classes,
    List<TestRun> tests,
    List<AgentProblem> problems,
    List<Integer> setStarts,
    @Nullable JvmDescription description,
    @Nullable String damage) {
  /** Something that the agent could not do. */
  public record AgentProblem(Problem kind, String subject, String detail) {}

  /** What it has recorded from a test set on. */
  public JvmRun since(int set) {
    int first = set == 0 ? 0 : startOf(set);
    return new JvmRun(
        journal,
        classes,
        tests.subList(first, tests.size()),
        problems,
        setStarts.stream().skip(set).map(start -> start - first).toList(),
        description,
        damage);
  }

  public int setsStarted() {
    return setStarts.size();
  }

  /** The tests of the sets from one index up to another, as far as those sets started. */
  public List<TestRun> testsOfSets(int from, int to) {
    return tests.subList(from == 0 ? 0 : startOf(from), startOf(to));
  }

  private int startOf(int set) {
    return set < setStarts.size() ? setStarts.get(set) : tests.size();
  }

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
