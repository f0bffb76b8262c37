package bikehire.web.fleet;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import lombok.Getter;

@Entity
@Getter
public class Station {
  @Id private Long id;

  private String name;
  private int docks;
  private boolean closed;
}
