package bikehire.core;

import lombok.Getter;
import lombok.RequiredArgsConstructor;

@Getter
@RequiredArgsConstructor
public enum BikeType {
  CITY(10),
  ELECTRIC(25),
  CARGO(30);

  private final int centsPerMinute;
}
