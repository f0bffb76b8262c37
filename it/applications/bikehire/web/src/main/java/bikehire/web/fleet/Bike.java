package bikehire.web.fleet;

import bikehire.core.BikeType;
import bikehire.core.Rules;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import lombok.Getter;
import lombok.Setter;

@Entity
@Getter
public class Bike {
  @Id private String code;

  @Enumerated(EnumType.STRING)
  private BikeType type;

  private int battery;

  /** None while the bike is out. */
  @Setter @ManyToOne private Station station;

  public boolean isReady() {
    if (station == null) {
      return false;
    }
    return type != BikeType.ELECTRIC || battery >= Rules.MIN_BATTERY_PERCENT;
  }
}
