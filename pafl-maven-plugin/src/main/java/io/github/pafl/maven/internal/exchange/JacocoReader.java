package io.github.pafl.maven.internal.exchange;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.method.spectrum.IndexSet;
import io.github.pafl.engine.internal.recording.Coverage;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.TestMethod;
import io.github.pafl.engine.internal.recording.TestResult;
import io.github.pafl.engine.internal.recording.stored.BadInputException;
import io.github.pafl.engine.internal.warning.Warning;
import io.github.pafl.engine.internal.warning.Warnings;
import io.github.pafl.maven.internal.surefire.XmlReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Joins JaCoCo's sessions, one for each test, to the verdicts in JUnit-style XML. */
public final class JacocoReader {
  private static final Pattern SESSION_ID = Pattern.compile("(?s)([^#]+)#(.+)");

  private final List<TestResult> entries = new ArrayList<>();
  private final Map<TestMethod, List<ExecSessions.Session>> sessionsByMethod =
      new LinkedHashMap<>();

  private JacocoReader() {}

  /** Each path is a file, or a directory to search for {@code *.exec} or {@code *.xml}. */
  public static Recording read(List<Path> execFiles, List<Path> xmlReports, ImportedCode code)
      throws IOException {
    JacocoReader reader = new JacocoReader();
    XmlReport xml = new XmlReport("");
    for (Path file : files(xmlReports, "(?i)TEST-.*\\.xml", "(?i).*\\.xml")) {
      try {
        reader.entries.addAll(xml.read(file));
      } catch (IOException e) {
        throw new BadInputException(
            file + " cannot be read as a JUnit-style report: " + e.getMessage());
      }
    }
    ExecSessions sessions = new ExecSessions(code);
    for (Path file : files(execFiles, "(?i).*\\.exec")) {
      sessions.read(file);
    }
    return reader.join(sessions, code);
  }

  private Recording join(ExecSessions read, ImportedCode code) throws BadInputException {
    for (ExecSessions.Session session : read.sessions()) {
      Matcher id = SESSION_ID.matcher(session.id());
      if (id.matches()) {
        sessionsByMethod
            .computeIfAbsent(methodOf(TestId.of(id.group(1), id.group(2))), m -> new ArrayList<>())
            .add(session);
      }
    }
    Map<TestMethod, List<TestResult>> entriesByMethod = new LinkedHashMap<>();
    entries.forEach(
        entry ->
            entriesByMethod
                .computeIfAbsent(methodOf(entry.id()), m -> new ArrayList<>())
                .add(entry));
    List<TestResult> tests = new ArrayList<>();
    entriesByMethod.forEach(
        (method, own) ->
            tests.addAll(joinMethod(own, sessionsByMethod.getOrDefault(method, List.of()))));

    if (tests.stream().allMatch(test -> test.coverage() == null)) {
      List<String> ids = read.sessions().stream().map(session -> "'" + session.id() + "'").toList();
      throw new BadInputException(
          "No session of the .exec files is named for a test of the XML reports. Each test needs a session with the id Class#method, but the ids are: "
              + (ids.isEmpty() ? "none" : Warnings.some(ids))
              + ".");
    }
    if (read.lines().isEmpty() && read.mismatched().isEmpty()) {
      throw new BadInputException(
          "None of the classes in the .exec files is in "
              + code.classRoots()
              + ", with line numbers. Compile them, or set pafl.classes.");
    }
    List<Warning> warnings = new ArrayList<>(List.of(Warnings.approximateCoverage()));
    if (!read.mismatched().isEmpty()) {
      warnings.add(Warnings.staleRecording(read.mismatched()));
    }
    List<String> unmatched =
        new ArrayList<>(
            tests.stream().filter(TestResult::lacksCoverage).map(TestResult::shortName).toList());
    sessionsByMethod.keySet().stream()
        .filter(method -> !entriesByMethod.containsKey(method))
        .forEach(method -> unmatched.add(method.className() + "#" + method.name()));
    if (!unmatched.isEmpty()) {
      warnings.add(Warnings.unmatchedTests(unmatched));
    }
    return new Recording(read.lines(), List.of(), tests, warnings);
  }

  /** Pairs the invocations of one method with its sessions, by name and then in order. */
  private static List<TestResult> joinMethod(
      List<TestResult> entries, List<ExecSessions.Session> sessions) {
    Map<String, ExecSessions.Session> byName = new HashMap<>();
    sessions.forEach(
        session -> byName.put(session.id().substring(session.id().indexOf('#') + 1), session));
    boolean named =
        byName.size() == sessions.size()
            && entries.stream().anyMatch(e -> byName.containsKey(e.id().name()));
    // A skipped invocation has a session if an assumption stopped it, and none if it was disabled.
    boolean skippedHaveSessions = sessions.size() == entries.size();
    long expected =
        entries.stream().filter(e -> skippedHaveSessions || e.verdict() != Outcome.SKIPPED).count();
    Iterator<ExecSessions.Session> inOrder = sessions.iterator();
    List<TestResult> tests = new ArrayList<>();
    for (TestResult entry : entries) {
      ExecSessions.Session session = null;
      if (named && (entries.size() == 1 || !byName.containsKey(entry.id().method()))) {
        session = byName.get(entry.id().name());
      } else if (entries.size() == 1 && !sessions.isEmpty()) {
        session = sessions.get(0); // The others are its retries.
      } else if (expected == sessions.size()
          && (skippedHaveSessions || entry.verdict() != Outcome.SKIPPED)) {
        session = inOrder.next();
      }
      Coverage coverage = session == null ? null : new Coverage(session.lines(), IndexSet.EMPTY);
      tests.add(new TestResult(entry.id(), entry.verdict(), true, entry.failure(), coverage));
    }
    return tests;
  }

  private static TestMethod methodOf(TestId test) {
    return new TestMethod(test.testClass().strip(), test.method());
  }

  /** The files at the paths. A directory gives those that match the first pattern that any does. */
  private static List<Path> files(List<Path> paths, String... patterns) throws IOException {
    Set<Path> files = new LinkedHashSet<>();
    for (Path path : paths) {
      if (!Files.exists(path)) {
        throw new BadInputException(path + " does not exist.");
      }
      List<Path> found = Files.isDirectory(path) ? List.of() : List.of(path);
      for (int i = 0; found.isEmpty() && i < patterns.length; i++) {
        String pattern = patterns[i];
        // TestNG repeats Surefire's reports in this directory.
        try (Stream<Path> all = Files.walk(path)) {
          found =
              all.filter(
                      f ->
                          f.toFile().getName().matches(pattern)
                              && !path.relativize(f).startsWith("junitreports"))
                  .sorted()
                  .toList();
        }
      }
      if (found.isEmpty()) {
        throw new BadInputException(
            path + " holds no " + patterns[0].substring(patterns[0].lastIndexOf('.')) + " file.");
      }
      files.addAll(found);
    }
    return List.copyOf(files);
  }
}
