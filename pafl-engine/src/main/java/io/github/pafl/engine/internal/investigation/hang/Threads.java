package io.github.pafl.engine.internal.investigation.hang;

import static java.util.stream.Collectors.joining;

import io.github.pafl.agent.internal.journal.ThreadSample;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.StackTrace;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.recording.code.Excerpts;
import io.github.pafl.engine.internal.recording.code.ProjectCode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What the samples of a JVM's threads say about the project's code. */
final class Threads {
  private static final int MAX_PLACES = 4;

  /** A place is named if a thread spent this share of the time there. */
  private static final double WORTH_NAMING = 0.15;

  /** A sample with the innermost of its frames that is the project's. */
  private record Seen(
      ThreadSample sample, List<StackTrace.Frame> frames, StackTrace.Frame own, SourceFile file) {}

  private final List<Seen> seen = new ArrayList<>();
  private final long ticks;

  Threads(List<ThreadSample> samples, ProjectCode code) {
    for (ThreadSample sample : samples) {
      List<StackTrace.Frame> frames = StackTrace.parse(sample.trace).frames();
      frames.stream()
          .filter(frame -> frame.line() > 0)
          .flatMap(
              frame ->
                  code
                      .anySourceOf(frame)
                      .map(file -> new Seen(sample, frames, frame, file))
                      .stream())
          .findFirst()
          .ifPresent(seen::add);
    }
    ticks =
        seen.stream()
            .collect(
                Collectors.groupingBy(
                    each -> each.sample.id, Collectors.summingLong(each -> each.sample.count)))
            .values()
            .stream()
            .max(Comparator.naturalOrder())
            .orElse(0L);
  }

  /** Where each of some threads waits for a lock that the next holds, if they form a ring. */
  List<Cause.Excerpt> deadlock() {
    Map<Long, Seen> waiting = new LinkedHashMap<>();
    seen.stream()
        .filter(each -> each.sample.lockOwner >= 0 && 2L * each.sample.count > ticks)
        .forEach(each -> waiting.put(each.sample.id, each));
    for (Seen start : waiting.values()) {
      List<Seen> ring = new ArrayList<>();
      Seen next = start;
      for (; next != null && !ring.contains(next); next = waiting.get(next.sample.lockOwner)) {
        ring.add(next);
      }
      if (start.equals(next)) {
        return ring.stream()
            .map(
                each ->
                    Excerpts.of(
                        each.file,
                        each.own.line(),
                        new Wording(
                            nameOf(each.sample.id)
                                + " waits here for a lock that "
                                + nameOf(each.sample.lockOwner)
                                + " holds"
                                + callerOf(each),
                            "a thread waits here for a lock that another holds" + callerOf(each))))
            .toList();
      }
    }
    return List.of();
  }

  /** The methods in which threads spent the most time, each at its busiest line. */
  List<Cause.Excerpt> whereTimeWent() {
    return seen.stream()
        .collect(
            Collectors.groupingBy(
                each ->
                    List.of(
                        each.sample.id,
                        each.own.className(),
                        each.own.method(),
                        each.sample.running),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .stream()
        .filter(same -> countOf(same) >= WORTH_NAMING * ticks)
        // A test that only waits for main code says less than that code does.
        .sorted(
            Comparator.comparing(
                    (List<Seen> same) ->
                        same.get(0).sample.lockOwner >= 0 || isJoining(same.get(0)))
                .thenComparingLong(same -> -countOf(same)))
        .limit(MAX_PLACES)
        .map(this::excerptOf)
        .toList();
  }

  private static boolean isJoining(Seen one) {
    return !one.sample.running
        && calledBy(one).matches(".*\\.(join|get|await\\w*|\\w*Timeout\\w*)");
  }

  private Cause.Excerpt excerptOf(List<Seen> same) {
    List<Seen> busiest =
        same.stream()
            .collect(
                Collectors.groupingBy(each -> each.own.line(), TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .max(Comparator.comparingLong(Threads::countOf))
            .orElseThrow();
    Seen one = busiest.get(0);
    String what =
        " spent "
            + Math.min(100, Math.round(100.0 * countOf(same) / ticks))
            + "% of the time "
            + (one.sample.running ? "running in " : "waiting in ")
            + one.own.method()
            + "()"
            + (one.sample.running || calledBy(one).isEmpty() ? "" : ", in " + calledBy(one));
    boolean locked = one.sample.lockOwner >= 0;
    return Excerpts.of(
        one.file,
        one.own.line(),
        new Wording(
            nameOf(one.sample.id)
                + what
                + (locked ? ", for a lock that " + nameOf(one.sample.lockOwner) + " holds" : ""),
            "a thread" + what));
  }

  /** A thread that waits to enter a method is at that method's head. */
  private static String callerOf(Seen one) {
    return one.frames.stream()
        .skip(one.frames.indexOf(one.own) + 1L)
        .limit(1)
        .filter(frame -> frame.line() > 0)
        .map(frame -> ", and came from " + frame.fileName() + ":" + frame.line())
        .collect(joining());
  }

  /** The library's method that the project's line had called, or "". */
  private static String calledBy(Seen one) {
    int index = one.frames.indexOf(one.own);
    return index == 0
        ? ""
        : one.frames.get(index - 1).className().replaceFirst(".*\\.", "")
            + "."
            + one.frames.get(index - 1).method();
  }

  private static long countOf(List<Seen> some) {
    return some.stream().mapToLong(each -> each.sample.count).sum();
  }

  private String nameOf(long id) {
    return seen.stream()
        .filter(each -> each.sample.id == id)
        .map(each -> "thread \"" + Failure.cut(each.sample.name, 60) + "\"")
        .findFirst()
        .orElse("another thread");
  }
}
