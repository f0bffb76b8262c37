package bikehire.core;

import lombok.EqualsAndHashCode;
import lombok.Getter;
import lombok.ToString;

@Getter
@ToString
@EqualsAndHashCode
public class Quote {
  private final int unlockCents;
  private final int timeCents;
  private final int discountCents;

  public Quote(int unlockCents, int timeCents, int discountCents) {
    this.unlockCents = unlockCents;
    this.timeCents = timeCents;
    this.discountCents = discountCents;
  }

  public int totalCents() {
    return unlockCents + timeCents - discountCents;
  }
}
