package io.github.pafl.it;

import io.github.pafl.engine.internal.support.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Makes a few edits to a small project, of which one breaks its tests, and builds it. */
public final class Demo {
  /** A text that the last commit had, where the project now has another. */
  private record Edit(String file, String committed, String edited) {}

  private static final List<Edit> EDITS =
      List.of(
          new Edit("Fare.java", "cents = cents + PEAK_SURCHARGE;", "cents += PEAK_SURCHARGE;"),
          new Edit("Rider.java", "percent * cents / 100", "cents * percent / 100"),
          new Edit("TravelCard.java", "cap - spentToday", "DAILY_CAP - spentToday"),
          new Edit("TravelCard.java", "balance = balance - fare;", "balance -= fare;"),
          new Edit(
              "Trip.java", "1 + Math.abs(toZone - fromZone)", "Math.abs(toZone - fromZone) + 1"));

  private Demo() {}

  /** Takes the project, a directory for its copy, and the start of a Maven command. */
  public static void main(String[] arguments) throws IOException {
    Path project = Path.of(arguments[0]);
    Path copy = Path.of(arguments[1]);
    FileTrees.delete(copy);
    copy(project, copy);
    for (Edit edit : EDITS) {
      Path file = copy.resolve("src/main/java/transit").resolve(edit.file);
      Files.writeString(file, Files.readString(file).replace(edit.edited, edit.committed));
    }
    run(copy, List.of("git", "init", "--quiet"));
    run(copy, List.of("git", "add", "."));
    run(
        copy,
        List.of(
            "git",
            "-c",
            "user.name=Demo",
            "-c",
            "user.email=demo@example.com",
            "-c",
            "commit.gpgsign=false",
            "commit",
            "--quiet",
            "--no-verify",
            "--message=Cap a day's fares"));
    copy(project, copy);

    System.out.println(
        "The demo makes " + EDITS.size() + " edits in " + copy + ". One of them breaks its tests.");
    List<String> maven = new ArrayList<>(List.of(arguments).subList(2, arguments.length));
    maven.addAll(List.of("--quiet", "-Dmaven.test.failure.ignore", "verify"));
    run(copy, maven);
    System.out.println(
        "To see PAFL find that bug and its fix with no history to go by, run there:");
    System.out.println("  mvn verify -Dpafl.changes=false -Dpafl.depth=perturb");
  }

  private static void copy(Path project, Path copy) throws IOException {
    try (Stream<Path> files = Files.walk(project)) {
      for (Path file : files.filter(Files::isRegularFile).map(project::relativize).toList()) {
        if (!file.startsWith("target")) {
          Files.createDirectories(copy.resolve(file).getParent());
          Files.copy(
              project.resolve(file), copy.resolve(file), StandardCopyOption.REPLACE_EXISTING);
        }
      }
    }
  }

  private static void run(Path directory, List<String> command) throws IOException {
    Process process = new ProcessBuilder(command).directory(directory.toFile()).inheritIO().start();
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException("This command failed: " + String.join(" ", command));
    }
  }
}
