package bikehire.web.riders;

import org.springframework.data.jpa.repository.JpaRepository;

public interface RiderRepository extends JpaRepository<Rider, Long> {
  boolean existsByEmail(String email);
}
