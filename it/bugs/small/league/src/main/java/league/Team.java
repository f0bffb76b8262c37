package league;

final class Team {
  private final String name;
  private int points;
  private int scored;
  private int conceded;

  Team(String name) {
    this.name = name;
  }

  void play(int own, int other) {
    scored += own;
    conceded += other;
    if (own > other) {
      points += 3;
    } else if (own == other) {
      points += 1;
    }
  }

  boolean isAheadOf(Team other) {
    if (points != other.points) {
      return points > other.points;
    }
    return difference() > other.difference();
  }

  int difference() {
    return scored - conceded;
  }

  int points() {
    return points;
  }

  String name() {
    return name;
  }
}
