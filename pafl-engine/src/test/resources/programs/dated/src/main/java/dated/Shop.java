package dated;

import java.time.Clock;
import java.time.LocalDate;

public class Shop {
  final Clock clock = Clock.systemUTC();

  int year() {
    return LocalDate.now().getYear();
  }
}
