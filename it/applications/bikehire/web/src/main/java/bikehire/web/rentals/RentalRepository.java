package bikehire.web.rentals;

import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

public interface RentalRepository extends JpaRepository<Rental, Long> {
  @Query("select count(r) from Rental r where r.rider.id = :riderId and r.endedAt is null")
  int countOpen(long riderId);

  @Query("select r from Rental r where r.rider.id = :riderId order by r.startedAt desc")
  List<Rental> history(long riderId);
}
