package io.github.pafl.engine.internal.change;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The names that some edits replace in more than one line of code, as a refactoring does. */
public final class Renames {
  private final Map<String, String> names = new HashMap<>();

  /** From edits that have been split into their {@link Parts}. */
  public Renames(Collection<Edit> parts) {
    Map<List<String>, Integer> lines = new HashMap<>();
    for (Edit part : parts) {
      if (part.file().isCode() && part.before().size() == 1 && part.after().size() == 1) {
        replacements(Parts.tokensOf(part.before().get(0)), Parts.tokensOf(part.after().get(0)))
            .forEach(pair -> lines.merge(pair, 1, Integer::sum));
      }
    }
    lines.entrySet().stream()
        .filter(entry -> entry.getValue() > 1)
        .sorted(Map.Entry.comparingByValue())
        .forEach(entry -> names.put(entry.getKey().get(0), entry.getKey().get(1)));
  }

  /** What is left of an edit beside the renaming, so that it can be undone under today's names. */
  public Optional<Edit> beyond(Edit edit) {
    if (edit.kind() != Edit.Kind.LINES || !edit.file().isCode() || names.isEmpty()) {
      return Optional.of(edit);
    }
    List<Line> before = edit.before().stream().map(line -> line.renamed(names)).toList();
    return Optional.of(
            new Edit(edit.file(), edit.kind(), edit.from(), edit.to(), edit.oldFrom(), before))
        .filter(edit.file()::changesCode);
  }

  private static Set<List<String>> replacements(List<String> old, List<String> now) {
    Set<List<String>> pairs = new HashSet<>();
    for (Diff.Hunk hunk : Diff.of(old, now)) {
      if (hunk.oldTo() - hunk.oldFrom() == 1 && hunk.to() - hunk.from() == 1) {
        pairs.add(List.of(old.get(hunk.oldFrom()), now.get(hunk.from())));
      }
    }
    pairs.removeIf(
        pair -> !pair.stream().allMatch(name -> name.matches("(?!true|false|null)[A-Za-z_$].*")));
    return pairs;
  }
}
