package bikehire.core;

/** The terms of hire. */
public final class Rules {
  public static final int UNLOCK_CENTS = 100;
  public static final int FREE_MINUTES = 5;
  public static final int DAILY_CAP_CENTS = 2400;
  public static final int MEMBER_DISCOUNT_PERCENT = 15;

  public static final int MAX_OPEN_RENTALS = 2;
  public static final int MIN_BATTERY_PERCENT = 20;
  public static final int MAX_NAME_LENGTH = 40;

  private Rules() {}
}
