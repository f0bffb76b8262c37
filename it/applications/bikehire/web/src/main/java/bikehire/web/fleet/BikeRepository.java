package bikehire.web.fleet;

import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;

public interface BikeRepository extends JpaRepository<Bike, String> {
  List<Bike> findByStationOrderByCode(Station station);

  int countByStation(Station station);
}
