package io.github.pafl.engine.internal.recording;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.pafl.agent.internal.secrets.Secrets;
import io.github.pafl.engine.internal.warning.Warning;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes the secrets out of a recording before it is stored or shown. Investigations work on the
 * recording as it was, since they compare its messages with those of later runs.
 */
public final class SecretHiding {
  private static final Wording NO_PATCH =
      Wording.of("There is no patch, since it would have a secret in it.");

  private final Supplier<Secrets> secrets;
  private final Map<Cause, Cause> causes = new HashMap<>();

  private SecretHiding(Supplier<Secrets> secrets) {
    this.secrets = secrets;
  }

  /** Most green builds have nothing that could hold a secret, and never ask for them. */
  public static Recording of(Recording recording, Supplier<Secrets> secrets) {
    SecretHiding hiding = new SecretHiding(secrets);
    return new Recording(
        recording.lines(),
        recording.classes(),
        hiding.of(recording.tests()),
        recording.warnings().stream().map(warning -> of(warning, secrets)).toList(),
        recording.flows(),
        recording.provenance());
  }

  public static Warning of(Warning warning, Supplier<Secrets> secrets) {
    return new Warning(warning.code(), secrets.get().hide(warning.text()));
  }

  /** Whether a line of the file, with a character a byte, must not be in a patch. */
  public static boolean isSecretLine(String line, String fileName, Secrets secrets) {
    String text = new String(line.getBytes(ISO_8859_1), UTF_8).stripTrailing();
    return !secrets.hideInLine(text, SourceFile.isCode(fileName)).equals(text);
  }

  /**
   * Only a failing invocation is traced. Where that has a secret for an argument, so may those that
   * pass.
   */
  private List<TestResult> of(List<TestResult> tests) {
    Function<TestResult, List<String>> methodOf =
        test -> List.of(test.id().testClass(), test.id().method());
    Set<List<String>> secret =
        tests.stream()
            .filter(test -> !hide(test.failure().arguments()).equals(test.failure().arguments()))
            .map(methodOf)
            .collect(Collectors.toSet());
    return tests.stream()
        .map(
            test ->
                of(
                    test.countsAsPassing() && secret.contains(methodOf.apply(test))
                        ? test.with(Failure.NONE)
                        : test))
        .toList();
  }

  private TestResult of(TestResult test) {
    TestId id = test.id();
    TestResult named =
        isDeclared(id.name()) && id.name().equals(id.method()) && isDeclared(id.className())
            ? test
            : test.with(
                new TestId(
                    hideInName(id.className()),
                    id.name().equals(id.method()) ? hideInName(id.name()) : hide(id.name()),
                    hideInName(id.testClass()),
                    hideInName(id.method())));
    return test.failure().equals(Failure.NONE) ? named : named.with(of(test.failure()));
  }

  /** As opposed to a name for display, which may have the arguments of an invocation in it. */
  private static boolean isDeclared(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (!Character.isJavaIdentifierPart(name.charAt(i)) && name.charAt(i) != '.') {
        return false;
      }
    }
    return true;
  }

  private String hideInName(String name) {
    return isDeclared(name) ? name : hide(name);
  }

  private Failure of(Failure failure) {
    String message = hide(failure.message());
    Difference difference = failure.difference();
    // It shows a few characters on each side, which may be too few to know a secret by.
    boolean intact =
        difference != null
            && message.equals(failure.message())
            && difference.lines().stream().allMatch(line -> hide(line).equals(line));
    return new Failure(
        hideInName(failure.type()),
        message,
        hideInTrace(failure.trace()),
        failure.causeMessages().stream().map(this::hide).toList(),
        intact ? difference : null,
        failure.testSources(),
        failure.findings().stream().map(this::of).toList(),
        hide(failure.arguments()));
  }

  /**
   * The report finds its lines by the frames, which hold no values unless a framework made them up.
   */
  private String hideInTrace(String trace) {
    return Arrays.stream(trace.split("\n", -1))
        .map(
            line ->
                line.matches("\tat [\\w$./<>]+\\([\\w$. -]*(:-?\\d+)?\\)\\s*") ? line : hide(line))
        .collect(joining("\n"));
  }

  private Finding of(Finding finding) {
    return finding.reworded(this::of, cause -> causes.computeIfAbsent(cause, this::of));
  }

  private Cause of(Cause cause) {
    boolean patchLeaks =
        !cause.patch().isEmpty()
            && (holdsSecret(cause.patch()) || cause.excerpts().stream().anyMatch(this::isLocal));
    return cause.with(
        new Account(
            cause.account().claim(),
            of(cause.detail()),
            cause.excerpts().stream().map(this::of).toList(),
            Stream.concat(
                    cause.notes().stream().map(this::of),
                    Stream.of(NO_PATCH).filter(any -> patchLeaks))
                .toList()),
        patchLeaks ? "" : cause.patch());
  }

  private Cause.Excerpt of(Cause.Excerpt excerpt) {
    List<String> diff = isLocal(excerpt) ? List.of() : excerpt.diff();
    List<String> hidden =
        secrets
            .get()
            .hideInLines(
                diff.stream().map(line -> line.substring(1)).toList(),
                SourceFile.isCode(excerpt.place().file().toString()));
    return new Cause.Excerpt(
        excerpt.place(),
        excerpt.className(),
        IntStream.range(0, diff.size())
            .mapToObj(i -> diff.get(i).charAt(0) + hidden.get(i))
            .toList(),
        of(excerpt.reason()));
  }

  private boolean isLocal(Cause.Excerpt excerpt) {
    return secrets.get().localFiles().has(excerpt.place().file().toFile());
  }

  private boolean holdsSecret(String patch) {
    String file = "";
    for (String line : patch.split("\n", -1)) {
      if (line.startsWith("diff --git ")) {
        file = line.replaceFirst("\"$", "");
      } else if (line.matches("(?s)(?!--- |\\+\\+\\+ )[-+ ].*")
          && isSecretLine(line.substring(1), file, secrets.get())) {
        return true;
      }
    }
    return false;
  }

  private Wording of(Wording wording) {
    return wording.map(this::hide);
  }

  private String hide(String text) {
    return text.isEmpty() ? text : secrets.get().hide(text);
  }
}
