package bikehire.web.rentals;

import bikehire.core.PriceCalculator;
import bikehire.core.Ride;
import bikehire.core.Rules;
import bikehire.web.Refusal;
import bikehire.web.Scheme;
import bikehire.web.fleet.Bike;
import bikehire.web.fleet.BikeRepository;
import bikehire.web.fleet.Station;
import bikehire.web.fleet.StationRepository;
import bikehire.web.riders.Rider;
import bikehire.web.riders.RiderRepository;
import java.time.Clock;
import java.time.LocalDateTime;
import lombok.RequiredArgsConstructor;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@RequiredArgsConstructor
public class RentalService {
  private final RentalRepository rentals;
  private final RiderRepository riders;
  private final BikeRepository bikes;
  private final StationRepository stations;
  private final PriceCalculator calc;
  private final Scheme scheme;
  private final Clock clock;

  @Transactional
  public Rental start(long riderId, String code) {
    Rider rider = riders.findById(riderId).orElseThrow();
    if (!rider.isActive()) {
      throw new Refusal("The account is suspended");
    }
    int n = rentals.countOpen(riderId);
    if (n >= Rules.MAX_OPEN_RENTALS) {
      throw new Refusal("Too many bikes are out");
    }
    Bike bike = bikes.findById(code).orElseThrow();
    if (!bike.isReady()) {
      throw new Refusal("The bike is not available");
    }
    Rental r = new Rental(rider, bike, LocalDateTime.now(clock));
    bike.setStation(null);
    return rentals.save(r);
  }

  @Transactional
  public Rental finish(long rentalId, long stationId) {
    Rental rental = rentals.findById(rentalId).orElseThrow();
    if (rental.getEndedAt() != null) {
      throw new Refusal("The bike is already back");
    }
    Station station = stations.findById(stationId).orElseThrow();
    if (station.isClosed() || bikes.countByStation(station) >= station.getDocks()) {
      throw new Refusal("No dock is free");
    }
    LocalDateTime now = LocalDateTime.now(clock);
    Ride ride = new Ride(rental.getBike().getType(), rental.getStartedAt(), now);
    int cents = calc.quote(ride, rental.getRider().isMember()).totalCents();
    if (!station.getId().equals(rental.getOrigin().getId())) {
      cents += scheme.otherStationFeeCents();
    }
    rental.close(station, now, cents);
    rental.getBike().setStation(station);
    return rental;
  }
}
