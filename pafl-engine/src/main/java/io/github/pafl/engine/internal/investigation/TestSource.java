package io.github.pafl.engine.internal.investigation;

import static java.util.stream.Collectors.toSet;

import io.github.pafl.engine.internal.change.Line;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.recording.TestId;
import io.github.pafl.engine.internal.recording.code.ProjectCode;
import io.github.pafl.engine.internal.recording.execution.ExecutionRecord;
import io.github.pafl.engine.internal.recording.execution.JoinedTest;
import io.github.pafl.engine.internal.recording.outline.Outline;
import io.github.pafl.engine.internal.run.TestCase;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The file that declares a test, and which of its lines have to do with that test. */
public final class TestSource {
  private static final Pattern FILE_NAME = Pattern.compile("([\\w.-]+\\.\\w+)\"");

  public final SourceFile file;
  public final Outline outline;

  /** The test's method, and the providers of arguments that its annotations name. */
  private final List<Outline.Member> own;

  private final List<Outline.Member> otherTests;

  /** The names are those of all test methods that have run. */
  TestSource(SourceFile file, String method, Set<String> testMethods) {
    this.file = file;
    outline = Outline.of(file.name(), file.lines());
    Set<String> names = new HashSet<>(Set.of(method));
    outline
        .members()
        .filter(member -> member.name().equals(method))
        .flatMap(member -> outline.annotations().filter(each -> member.contains(each.first())))
        .forEach(annotation -> names.addAll(Line.namesIn(annotation.text())));
    own = outline.members().filter(member -> names.contains(member.name())).toList();
    otherTests =
        outline
            .members()
            .filter(member -> testMethods.contains(member.name()) && !member.name().equals(method))
            .toList();
  }

  /** An inherited test lies in another file than its class, which its stack shows. */
  public static Optional<TestSource> of(TestCase test, ProjectCode code, Set<String> testMethods) {
    return test.stack().frames().stream()
        .filter(
            frame -> frame.method().equals(test.method()) && code.isTestClass(frame.className()))
        .flatMap(frame -> code.anySourceOf(frame).stream())
        .findFirst()
        .or(() -> code.sourceOfClass(test.testClass()))
        .map(file -> new TestSource(file, test.method(), testMethods));
  }

  public static Optional<TestSource> of(TestCase test, ExecutionRecord execution) {
    Set<String> testMethods =
        execution.tests().stream()
            .map(JoinedTest::id)
            .filter(id -> id.testClass().equals(test.testClass()))
            .map(TestId::method)
            .collect(toSet());
    return of(test, execution.code(), testMethods);
  }

  public boolean isOwn(int line) {
    return own.stream().anyMatch(member -> member.contains(line));
  }

  /** Any helper or field may serve the test, but the other tests of its class do not. */
  public boolean mayServe(int line) {
    return otherTests.stream().noneMatch(member -> member.contains(line));
  }

  /** The names of the files that stand in the strings of the lines which may serve the test. */
  public Set<String> quotedFiles() {
    return IntStream.rangeClosed(1, outline.lines().size())
        .filter(this::mayServe)
        .boxed()
        .flatMap(line -> FILE_NAME.matcher(outline.lines().get(line - 1)).results())
        .map(name -> name.group(1))
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
