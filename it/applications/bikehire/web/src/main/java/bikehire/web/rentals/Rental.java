package bikehire.web.rentals;

import bikehire.web.fleet.Bike;
import bikehire.web.fleet.Station;
import bikehire.web.riders.Rider;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import java.time.LocalDateTime;
import lombok.AccessLevel;
import lombok.Getter;
import lombok.NoArgsConstructor;

@Entity
@Getter
@NoArgsConstructor(access = AccessLevel.PROTECTED)
public class Rental {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  private Long id;

  @ManyToOne private Rider rider;
  @ManyToOne private Bike bike;
  @ManyToOne private Station origin;
  @ManyToOne private Station destination;

  private LocalDateTime startedAt;
  private LocalDateTime endedAt;
  private int priceCents;

  Rental(Rider rider, Bike bike, LocalDateTime startedAt) {
    this.rider = rider;
    this.bike = bike;
    this.origin = bike.getStation();
    this.startedAt = startedAt;
  }

  void close(Station station, LocalDateTime time, int cents) {
    destination = station;
    endedAt = time;
    priceCents = cents;
  }
}
