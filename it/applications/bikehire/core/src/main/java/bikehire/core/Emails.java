package bikehire.core;

import java.util.Locale;
import org.apache.commons.validator.routines.EmailValidator;

public final class Emails {
  private Emails() {}

  /** The form in which an address is stored and compared. */
  public static String normalize(String address) {
    String s = address.trim();
    if (!EmailValidator.getInstance().isValid(s)) {
      throw new IllegalArgumentException("Not an email address: " + address);
    }
    return s.toLowerCase(Locale.ROOT);
  }
}
