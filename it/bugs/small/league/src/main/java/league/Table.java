package league;

import java.util.Map;
import java.util.TreeMap;

final class Table {
  private final Map<String, Team> teams = new TreeMap<>();

  void record(String result) {
    String[] parts = result.trim().split("[ :]+");
    if (parts.length != 4) {
      throw new IllegalArgumentException(result);
    }
    int home = Integer.parseInt(parts[1]);
    int away = Integer.parseInt(parts[2]);
    team(parts[0]).play(home, away);
    team(parts[3]).play(away, home);
  }

  Team team(String name) {
    return teams.computeIfAbsent(name, Team::new);
  }

  String leader() {
    Team best = null;
    for (Team team : teams.values()) {
      if (best == null || team.isAheadOf(best)) {
        best = team;
      }
    }
    return best == null ? "" : best.name();
  }
}
