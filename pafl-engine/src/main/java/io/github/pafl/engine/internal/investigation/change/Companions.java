package io.github.pafl.engine.internal.investigation.change;

import static java.util.stream.Collectors.toSet;

import io.github.pafl.engine.internal.change.Edit;
import io.github.pafl.engine.internal.change.FileChange;
import io.github.pafl.engine.internal.change.Line;
import io.github.pafl.engine.internal.investigation.VariantBuilder;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Finds, from the compiler's errors, the edits that some others do not compile without. */
final class Companions {
  private static final int MAX_ROUNDS = 12;
  private static final int MAX_PRUNED = 12;
  private static final Set<String> COMPILERS_WORDS =
      Set.of(
          "class", "int", "long", "java", "lang", "util", "string", "type", "public", "private",
          "static", "final", "return", "new", "this");

  /** Gives empty if the variant compiles, and else its errors, which may not be known. */
  private final Function<Set<Edit>, Optional<List<VariantBuilder.CompileError>>> compiler;

  private final BooleanSupplier quick;
  private final Map<Edit, Set<String>> names = new HashMap<>();

  /** The supplier tells whether the latest variant was quick to build. */
  Companions(
      Function<Set<Edit>, Optional<List<VariantBuilder.CompileError>>> compiler,
      BooleanSupplier quick) {
    this.compiler = compiler;
    this.quick = quick;
  }

  /** The edits and as few others as it takes. Empty if even all of them do not compile. */
  Optional<Set<Edit>> complete(Set<Edit> edits, List<Edit> among) {
    Set<Edit> undone = new LinkedHashSet<>(edits);
    for (int round = 0; ; round++) {
      Optional<List<VariantBuilder.CompileError>> errors = compiler.apply(undone);
      if (errors.isEmpty()) {
        return Optional.of(pruned(undone, edits));
      }
      List<Edit> others = among.stream().filter(edit -> !undone.contains(edit)).toList();
      if (others.isEmpty()) {
        return Optional.empty();
      }
      List<Edit> more =
          errors.get().stream()
              .flatMap(error -> likeliest(error, undone, others).stream())
              .toList();
      undone.addAll(more.isEmpty() || round >= MAX_ROUNDS ? others : more);
    }
  }

  /** Drops what was added by a wrong guess. */
  private Set<Edit> pruned(Set<Edit> undone, Set<Edit> kept) {
    List<Edit> added = undone.stream().filter(edit -> !kept.contains(edit)).toList();
    Set<Edit> fewest = undone;
    if (added.size() > 1 && added.size() <= MAX_PRUNED && quick.getAsBoolean()) {
      for (Edit edit : added) {
        Set<Edit> without = new LinkedHashSet<>(fewest);
        without.remove(edit);
        fewest = compiler.apply(without).isEmpty() ? without : fewest;
      }
    }
    return fewest;
  }

  private Optional<Edit> likeliest(
      VariantBuilder.CompileError error, Set<Edit> undone, List<Edit> others) {
    // Javac's "location" names the class around the error, which says nothing of its cause.
    Set<String> named = plain(Line.namesIn(error.message().replaceAll("location:.*", "")));
    Set<String> changed = undone.stream().flatMap(edit -> namesOf(edit).stream()).collect(toSet());
    Optional<Edit> best = Optional.empty();
    double most = 0;
    for (Edit edit : others) {
      double fit = 0;
      if (edit.file().path().equals(error.file()) || edit.file().oldPath().equals(error.file())) {
        int line = edit.file().todaysLine(error.line(), undone);
        int distance = Math.max(0, Math.max(edit.from() + 1 - line, line - edit.to()));
        fit += distance == 0 && edit.kind() == Edit.Kind.LINES ? 6 : 0.5 + 1.0 / (1 + distance);
      }
      fit += Collections.disjoint(namesOf(edit), named) ? 0 : 3;
      fit += Collections.disjoint(namesOf(edit), changed) ? 0 : 2;
      fit += named.contains(FileChange.stemOf(edit.file().path()).toLowerCase(Locale.ROOT)) ? 1 : 0;
      if (edit.file().isCode() ? fit > most : fit > Math.max(most, 3)) {
        most = fit;
        best = Optional.of(edit);
      }
    }
    return best;
  }

  private Set<String> namesOf(Edit edit) {
    return names.computeIfAbsent(edit, each -> plain(each.namesChanged()));
  }

  /** A field and its generated accessors have one name. */
  private static Set<String> plain(Collection<String> names) {
    return names.stream()
        .map(name -> name.replaceFirst("^(get|set|is|with)(?=[A-Z])", "").toLowerCase(Locale.ROOT))
        .filter(name -> !COMPILERS_WORDS.contains(name))
        .collect(toSet());
  }
}
