package io.github.pafl.maven.internal.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pafl.engine.internal.loading.RecordingLoader;
import io.github.pafl.engine.internal.loading.Shards;
import io.github.pafl.engine.internal.recording.Recording;
import io.github.pafl.engine.internal.recording.code.SourceTree;
import io.github.pafl.engine.internal.recording.stored.BadInputException;
import io.github.pafl.engine.internal.recording.stored.Freshness;
import io.github.pafl.engine.internal.recording.stored.StoredRecordings;
import io.github.pafl.maven.internal.project.BuildRoot;
import io.github.pafl.maven.internal.project.ModuleCode;
import io.github.pafl.maven.internal.settings.DataSettings;
import io.github.pafl.maven.internal.settings.OwnGoals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** What the {@code report} goal ranks: another tool's data if any is named, or else our own. */
public final class ReportInput {
  private final MavenSession session;
  private final BuildRoot root;
  private final DataSettings data;

  public ReportInput(MavenSession session, BuildRoot root, DataSettings data) {
    this.session = session;
    this.root = root;
    this.data = data;
  }

  public List<Recording> read() throws IOException {
    return read(Shards.Edits.REFUSED);
  }

  /**
   * The argument applies to recordings from elsewhere. The build's own always lose only their
   * edited files.
   */
  public List<Recording> read(Shards.Edits edits) throws IOException {
    if (data.gzoltar().isPresent() && !data.execFiles().isEmpty()) {
      throw new BadInputException("Set either pafl.gzoltar or pafl.execFiles, not both.");
    }
    if (data.gzoltar().isPresent()) {
      return List.of(GzoltarReader.read(path(data.gzoltar().get()), code()::sourceOf));
    }
    if (data.execFiles().isEmpty() != data.xmlReports().isEmpty()) {
      throw new BadInputException(
          "Set both pafl.execFiles, for the coverage, and pafl.xmlReports, for the verdicts.");
    }
    if (!data.execFiles().isEmpty()) {
      return List.of(JacocoReader.read(paths(data.execFiles()), paths(data.xmlReports()), code()));
    }
    if (!data.recordings().isEmpty()) {
      List<Path> modules =
          root.modules().isEmpty()
              ? List.of(root.directory())
              : root.modules().keySet().stream()
                  .sorted(
                      Comparator.comparingInt(Path::getNameCount)
                          .reversed()
                          .thenComparing(Comparator.naturalOrder()))
                  .toList();
      return Shards.merge(paths(data.recordings()), modules, edits);
    }
    return stored();
  }

  /** A path that the user typed, which is relative to where Maven was started. */
  public Path path(String typed) {
    return root.directory().resolve(typed.replace('\\', '/')).normalize();
  }

  private List<Recording> stored() throws IOException {
    List<Recording> recordings = new ArrayList<>();
    for (MavenProject module : session.getProjects()) {
      for (Path file :
          module.getBasedir() == null
              ? List.<Path>of()
              : StoredRecordings.filesIn(Path.of(module.getBuild().getDirectory()))) {
        recordings.add(Freshness.check(RecordingLoader.load(file, module.getBasedir().toPath())));
      }
    }
    if (recordings.isEmpty()) {
      throw new BadInputException(
          "There is no recording in target/pafl. Run the tests with the plugin first, for example: mvn "
              + OwnGoals.named("watch")
              + " test");
    }
    return recordings;
  }

  private ImportedCode code() throws BadInputException {
    List<MavenProject> modules =
        session.getProjects().stream().filter(m -> m.getBasedir() != null).toList();
    List<Path> classes = directories(data.classes());
    if (classes.isEmpty()) {
      classes =
          modules.isEmpty()
              ? paths(
                  List.of("target/classes", "build/classes/java/main", "build/classes/kotlin/main"))
              : modules.stream().map(m -> Path.of(m.getBuild().getOutputDirectory())).toList();
    }
    if (data.sources().isEmpty() && !modules.isEmpty()) {
      return new ImportedCode(classes, modules.stream().map(ModuleCode::sourcesOf).toList());
    }
    List<Path> sources =
        data.sources().isEmpty()
            ? paths(List.of("src/main/java", "src/main/kotlin"))
            : directories(data.sources());
    return new ImportedCode(classes, List.of(new SourceTree(sources, sources, UTF_8)));
  }

  private List<Path> directories(List<String> typed) throws BadInputException {
    for (Path path : paths(typed)) {
      if (!Files.isDirectory(path)) {
        throw new BadInputException(path + " is not a directory.");
      }
    }
    return paths(typed);
  }

  private List<Path> paths(List<String> typed) {
    return typed.stream().map(this::path).toList();
  }
}
