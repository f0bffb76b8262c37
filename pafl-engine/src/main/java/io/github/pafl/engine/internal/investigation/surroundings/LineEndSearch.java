package io.github.pafl.engine.internal.investigation.surroundings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.engine.internal.investigation.InvestigationContext;
import io.github.pafl.engine.internal.investigation.TestSource;
import io.github.pafl.engine.internal.investigation.TestSuite;
import io.github.pafl.engine.internal.investigation.VariantBuilder;
import io.github.pafl.engine.internal.investigation.VariantBuilds;
import io.github.pafl.engine.internal.method.experiment.Bisection;
import io.github.pafl.engine.internal.protocol.Condition;
import io.github.pafl.engine.internal.protocol.Patience;
import io.github.pafl.engine.internal.protocol.Protocol;
import io.github.pafl.engine.internal.recording.Account;
import io.github.pafl.engine.internal.recording.Cause;
import io.github.pafl.engine.internal.recording.Finding;
import io.github.pafl.engine.internal.recording.Location;
import io.github.pafl.engine.internal.recording.Wording;
import io.github.pafl.engine.internal.run.TestCase;
import io.github.pafl.engine.internal.warning.Warnings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Runs a failing test on its resources as Git keeps them, where the checkout has converted them.
 */
final class LineEndSearch {
  private static final int MAX_FILES = 500;

  private final InvestigationContext context;
  private final TestSuite.Changes changes;

  LineEndSearch(InvestigationContext context, TestSuite.Changes changes) {
    this.context = context;
    this.changes = changes;
  }

  /**
   * The files that the test names and, if a line end shows in its failure, all others of the tests.
   */
  List<Path> suspectsFor(TestCase test) {
    Stream<Path> named =
        TestSource.of(test, context.execution()).stream()
            .flatMap(source -> source.quotedFiles().stream())
            .flatMap(name -> context.code().filesNamed(name, false).stream());
    boolean shows = test.messages().stream().anyMatch(message -> message.contains("\r"));
    List<Path> files =
        Stream.concat(named, shows ? context.code().testResources() : Stream.empty())
            .distinct()
            .limit(MAX_FILES)
            .toList();
    return files.isEmpty() ? files : changes.history().convertedAtCheckout(files);
  }

  Map<TestCase, List<Finding>> tryOut(
      List<Path> suspects, List<TestCase> tests, List<TestCase> company) throws IOException {
    TestCase test = tests.get(0);
    Protocol protocol = context.protocol();
    try (VariantBuilder builder = changes.builder().get()) {
      VariantBuilds builds = new VariantBuilds(company, builder, context, protocol.pace());
      Function<List<Path>, Condition> asInGit =
          files -> builds.conditionOf(withPlainLineEnds(files), false);
      Predicate<List<Path>> passes =
          files -> protocol.outcome(test, company, asInGit.apply(files), Patience.NORMAL).passed();
      try {
        if (!passes.test(suspects)) {
          return Map.of();
        }
        List<Path> needed = Bisection.minimal(suspects, passes);
        return SurroundingsInvestigation.findingsOf(
            accountOf(needed),
            SurroundingsInvestigation.confirm(tests, company, asInGit.apply(needed), protocol),
            List.of());
      } finally {
        context.runner().endWaitingJvm();
      }
    }
  }

  private static Account accountOf(List<Path> files) {
    String names = Warnings.some(files.stream().map(file -> file.toFile().getName()).toList());
    return new Account(
        "{depends|depend} on line ends. {It passes|They pass} with the LF that the repository has, and {fails|fail} with the CRLF that Git gave to",
        Wording.of(names + "."),
        files.stream()
            .map(file -> new Cause.Excerpt(Location.of(file, 1), "", List.of(), Wording.NONE))
            .toList(),
        List.of(
            Wording.of(
                "Mark such files with eol=lf in .gitattributes and check them out again, or let the test accept both line ends.")));
  }

  private static ChangedFiles withPlainLineEnds(List<Path> files) {
    Map<Path, Optional<String>> contents = new HashMap<>();
    try {
      for (Path file : files) {
        contents.put(file, Optional.of(Files.readString(file, ISO_8859_1).replace("\r\n", "\n")));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new ChangedFiles(contents, Map.of());
  }
}
