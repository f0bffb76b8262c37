package lending;

import java.time.DayOfWeek;
import java.time.LocalDate;

final class Loan {
  private static final int DAYS = 14;
  private static final int MAX_RENEWALS = 2;
  private final boolean child;
  private LocalDate due;
  private int renewals;

  Loan(LocalDate start, boolean child) {
    this.child = child;
    due = openDay(start.plusDays(DAYS));
  }

  boolean renew(LocalDate today, boolean reserved) {
    if (reserved || today.isAfter(due)) {
      return false;
    }
    if (renewals == MAX_RENEWALS) {
      return false;
    }
    renewals++;
    due = openDay(today.plusDays(DAYS));
    return true;
  }

  int fine(LocalDate today) {
    long late = today.toEpochDay() - due.toEpochDay();
    if (late <= 0) {
      return 0;
    }
    long cents = late * 20;
    if (late > 7) {
      cents += 100;
    }
    if (child) {
      cents = cents / 2;
    }
    return (int) Math.min(cents, 500);
  }

  LocalDate due() {
    return due;
  }

  private static LocalDate openDay(LocalDate day) {
    if (day.getDayOfWeek() == DayOfWeek.SUNDAY) {
      return day.plusDays(1);
    }
    return day;
  }
}
