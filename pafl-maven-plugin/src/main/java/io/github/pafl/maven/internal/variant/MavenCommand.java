package io.github.pafl.maven.internal.variant;

import static java.util.stream.Collectors.joining;

import io.github.pafl.engine.internal.change.ChangedFiles;
import io.github.pafl.maven.internal.settings.OwnGoals;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The command line with which Maven builds one variant as the user's own command would. */
record MavenCommand(TestedModules modules, ProjectCopy copy, ChangedFiles files) {
  /** The arguments that follow the program. The properties are added to the user's. */
  List<String> arguments(Map<String, String> ownProperties) throws IOException {
    MavenExecutionRequest request = modules.session.getRequest();
    // While one thread downloads, the guard lets all threads connect.
    List<String> command =
        new ArrayList<>(
            List.of("--batch-mode", "--quiet", "--no-snapshot-updates", "--threads", "1"));
    if (request.isOffline()) {
      command.add("--offline");
    }
    addFile(command, "--settings", request.getUserSettingsFile());
    addFile(command, "--global-settings", request.getGlobalSettingsFile());
    addFile(command, "--toolchains", request.getUserToolchainsFile());
    MavenConfig replaced = replaced("maven.config");
    addProfiles(command, request.getActiveProfiles(), true, replaced);
    addProfiles(command, request.getInactiveProfiles(), false, replaced);
    Map<String, String> properties = new TreeMap<>();
    request
        .getUserProperties()
        .forEach(
            (name, value) -> {
              if (!replaced.defines(name.toString(), value.toString())) {
                properties.put(name.toString(), copy.relocated(value.toString()));
              }
            });
    properties.putAll(ownProperties);
    properties.forEach((name, value) -> command.add("-D" + name + "=" + value));
    command.addAll(
        List.of(
            "--file", copy.of(request.getPom().toPath().toAbsolutePath().normalize()).toString()));
    command.addAll(
        modules.mayNeedOthers(files)
            ? List.of("--projects", keyOf(modules.execution.module()), "--also-make")
            : List.of(
                "--projects",
                modules.sets.stream()
                    .map(set -> keyOf(set.module()))
                    .distinct()
                    .collect(joining(","))));
    MojoExecution tests = modules.execution.mojo();
    command.add(OwnGoals.named("watch"));
    command.add("process-test-classes");
    command.add(
        "%s:%s:%s@%s"
            .formatted(
                tests.getGroupId(),
                tests.getArtifactId(),
                tests.getGoal(),
                tests.getExecutionId()));
    return command;
  }

  /** What a file in .mvn says today, if the variant has another text in its place. */
  MavenConfig replaced(String name) throws IOException {
    Path file = modules.settingsDirectory().resolve(name);
    return files.paths().contains(file) ? MavenConfig.read(file) : MavenConfig.NONE;
  }

  /** The words that start the Maven which is running now. */
  static List<String> program() throws IOException {
    boolean unix = File.separatorChar == '/';
    Path script = Path.of(System.getProperty("maven.home", ""), "bin", unix ? "mvn" : "mvn.cmd");
    if (!script.isAbsolute() || !Files.isRegularFile(script)) {
      throw new IOException("this Maven has no command with which to build a copy of the project");
    }
    // An IDE never runs the script of the Maven that it bundles, so that may not be executable.
    return unix && !Files.isExecutable(script)
        ? List.of("/bin/sh", script.toString())
        : List.of(script.toString());
  }

  private void addProfiles(
      List<String> command, List<String> profiles, boolean on, MavenConfig replaced) {
    // Maven 4 fails for a profile that does not exist, unless it is marked as optional. The user's
    // may have been so, and a variant may lack any of them. Maven 3 only warns, and knows no mark.
    boolean maven3 =
        modules.session.getSystemProperties().getProperty("maven.version", "3.").startsWith("3.");
    profiles.stream()
        .filter(profile -> !replaced.switches(profile, on))
        .forEach(profile -> command.add("-P" + (on ? "" : "-") + (maven3 ? "" : "?") + profile));
  }

  /** A file that is part of the project may be among the changes, and so is read in the copy. */
  private void addFile(List<String> command, String option, @Nullable File file) {
    if (file != null && file.isFile()) {
      Path original = file.toPath().toAbsolutePath().normalize();
      boolean copied =
          original.startsWith(modules.repository) && Files.isRegularFile(copy.of(original));
      command.addAll(List.of(option, (copied ? copy.of(original) : original).toString()));
    }
  }

  private static String keyOf(MavenProject module) {
    return module.getGroupId() + ":" + module.getArtifactId();
  }
}
