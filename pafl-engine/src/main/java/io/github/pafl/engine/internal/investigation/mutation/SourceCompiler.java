package io.github.pafl.engine.internal.investigation.mutation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import io.github.pafl.agent.internal.journal.ReplacedCode;
import io.github.pafl.engine.internal.investigation.JavaSources;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.run.Budget;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles single files of main code as the build did, but with other texts and in memory. */
final class SourceCompiler implements Closeable {
  private static final int MAX_ROUNDS = 8;

  private static final JavaFileObject HOOKS =
      MemoryFiles.source(
          Path.of("ExperimentHooks.java").toUri(),
          Schema.HOOKS.replaceFirst(
              "(.*)\\.(.*)",
              "package $1; public class $2 { public static native boolean isMutant(int first, int last); }"));

  /** A schema that compiles, with its classes. */
  record Compiled(Schema schema, ReplacedCode code) {}

  private record Result(Map<String, byte[]> classes, List<Integer> errors) {}

  private final JavaSources sources;
  private final @Nullable JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final Map<JavaSources.Options, StandardJavaFileManager> managers = new HashMap<>();
  private final Map<Path, Optional<JavaSources.Options>> options = new HashMap<>();

  SourceCompiler(JavaSources sources) {
    this.sources = sources;
  }

  boolean canCompile(Path file) throws IOException {
    if (!options.containsKey(file)) {
      options.put(file, compiler == null ? Optional.empty() : sources.optionsOf(file));
    }
    return requireNonNull(options.get(file)).isPresent();
  }

  /** Empty if it does not compile here. */
  Optional<ParsedSource> parse(SourceFile file) throws IOException {
    String text = new String(Files.readAllBytes(file.path()), file.encoding());
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try {
      JavacTask task =
          task(file.path(), text, new MemoryFiles(managerOf(file.path())), diagnostics);
      CompilationUnitTree unit = task.parse().iterator().next();
      task.analyze();
      return Optional.of(
              new ParsedSource(
                  file.path(),
                  text,
                  unit,
                  Trees.instance(task),
                  task.getTypes(),
                  task.getElements()))
          .filter(parsed -> errorsIn(diagnostics).isEmpty());
    } catch (RuntimeException | LinkageError e) {
      return Optional.empty(); // A processor or a plugin of javac's cannot run in this JVM.
    }
  }

  /** With those of the mutants that compile. Empty if none does. */
  Optional<Compiled> compile(ParsedSource source, List<Mutant> mutants, Budget budget)
      throws IOException {
    Set<Mutant> left = new LinkedHashSet<>(mutants);
    for (int round = 0; round < MAX_ROUNDS && !left.isEmpty() && !budget.isSpent(); round++) {
      Schema schema = new Schema(source.text(), List.copyOf(left));
      Result result = run(source.file(), schema.text());
      if (result.errors.isEmpty()) {
        return Optional.of(
            new Compiled(schema, new ReplacedCode(result.classes, ReplacedCode.NO_MUTANT)));
      }
      List<List<Mutant>> blamed = result.errors.stream().map(schema::blamedFor).toList();
      // An error outside the mutants may only follow from one within them.
      boolean anySingle = blamed.stream().anyMatch(some -> some.size() == 1);
      blamed.stream()
          .filter(some -> some.size() == 1 || !anySingle)
          .forEach(some -> some.forEach(left::remove));
    }
    return Optional.empty();
  }

  /** The file as a person would have it after the edit. Empty if that does not compile. */
  Optional<ReplacedCode> compile(Path file, String text) throws IOException {
    return Optional.of(run(file, text))
        .filter(result -> result.errors.isEmpty())
        .map(result -> new ReplacedCode(result.classes, ReplacedCode.NO_MUTANT));
  }

  private Result run(Path file, String text) throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    MemoryFiles files = new MemoryFiles(managerOf(file));
    try {
      boolean compiled = task(file, text, files, diagnostics).call();
      List<Integer> errors = errorsIn(diagnostics);
      return new Result(
          files.classesOf(file.toUri()), compiled || !errors.isEmpty() ? errors : List.of(0));
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      return new Result(Map.of(), List.of(0));
    }
  }

  private JavacTask task(
      Path file,
      String text,
      JavaFileManager files,
      DiagnosticCollector<JavaFileObject> diagnostics) {
    List<String> arguments = new ArrayList<>(optionsOf(file).arguments());
    arguments.addAll(List.of("-Xmaxerrs", "100000"));
    return (JavacTask)
        requireNonNull(compiler)
            .getTask(
                Writer.nullWriter(),
                files,
                diagnostics,
                arguments,
                null,
                List.of(MemoryFiles.source(file.toUri(), text), HOOKS));
  }

  private JavaSources.Options optionsOf(Path file) {
    return requireNonNull(options.get(file)).orElseThrow();
  }

  private StandardJavaFileManager managerOf(Path file) throws IOException {
    JavaSources.Options own = optionsOf(file);
    StandardJavaFileManager files = managers.get(own);
    if (files == null) {
      files = requireNonNull(compiler).getStandardFileManager(diagnostic -> {}, Locale.ROOT, UTF_8);
      managers.put(own, files);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, own.classPath());
      if (!own.processorPath().isEmpty()) {
        files.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, own.processorPath());
      }
    }
    return files;
  }

  private static List<Integer> errorsIn(DiagnosticCollector<JavaFileObject> diagnostics) {
    return diagnostics.getDiagnostics().stream()
        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
        .map(each -> (int) each.getPosition())
        .toList();
  }

  @Override
  public void close() throws IOException {
    for (StandardJavaFileManager files : managers.values()) {
      files.close();
    }
  }
}
