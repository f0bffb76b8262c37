package bikehire.web.fleet;

import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

public interface StationRepository extends JpaRepository<Station, Long> {
  @Query(
      """
      select s from Station s
      where s.closed = false
        and lower(s.name) like lower(concat('%', :text, '%'))
      order by s.name
      """)
  List<Station> search(String text);
}
