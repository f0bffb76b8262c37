package lending;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class LoanTest {
  private static LocalDate march(int day) {
    return LocalDate.of(2021, 3, day);
  }

  private final Loan loan = new Loan(march(1), false);

  @Test
  void dueInTwoWeeks() {
    assertEquals(march(15), loan.due());
  }

  @Test
  void neverDueOnASunday() {
    assertEquals(march(22), new Loan(march(7), false).due());
  }

  @Test
  void onTime() {
    assertEquals(0, loan.fine(march(15)));
  }

  @Test
  void early() {
    assertEquals(0, loan.fine(march(3)));
  }

  @Test
  void aWeekLate() {
    assertEquals(140, loan.fine(march(22)));
  }

  @Test
  void theReminderCosts() {
    assertEquals(260, loan.fine(march(23)));
  }

  @Test
  void childrenPayHalf() {
    assertEquals(30, new Loan(march(1), true).fine(march(18)));
  }

  @Test
  void theFineIsLimited() {
    assertEquals(500, loan.fine(march(1).plusYears(1)));
  }

  @Test
  void renewingMovesTheDate() {
    assertTrue(loan.renew(march(10), false));
    assertEquals(march(24), loan.due());
  }

  @Test
  void notIfReservedOrLate() {
    assertFalse(loan.renew(march(10), true));
    assertFalse(loan.renew(march(16), false));
  }

  @Test
  void onlyTwice() {
    assertTrue(loan.renew(march(2), false));
    assertTrue(loan.renew(march(3), false));
    assertFalse(loan.renew(march(4), false));
  }
}
