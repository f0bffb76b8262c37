package reasons;

import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.*;

import java.io.File;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.*;

@TestMethodOrder(MethodOrderer.MethodName.class)
class DeskTest {
  @Test
  void admits() {
    Desk.GUESTS.add("Ann");
    assertEquals(1, Desk.guests());
  }

  @Test
  void empty() {
    assertEquals(0, Desk.guests());
  }

  @Test
  void expired() {
    long trueDay = new File(".").lastModified() / 86_400_000;
    assertTrue(Desk.isValid(LocalDate.ofEpochDay(trueDay - 100)));
  }

  @Test
  void lost() {
    assertEquals(1, Desk.lengthLater(null).size());
  }

  @Test
  void titled() {
    assertEquals(2, Desk.lastNumber("count", "2"));
  }

  @Test
  void usual() {
    assertEquals(3, Desk.lastNumber("count", "1", "2"));
  }

  @Test
  void altered() {
    Consumer<List<Integer>> uplink = mock();
    Desk.send(uplink);
    verify(uplink).accept(List.of(4));
  }

  @Test
  void both() {
    assertAll(() -> assertEquals(3, Desk.width(3)), () -> assertEquals(3, Desk.height(3)));
  }

  @Test
  void reflected() throws Exception {
    Desk.class.getDeclaredMethod("isValid", LocalDate.class).invoke(null, (Object) null);
  }

  @Test
  void swapped() {
    assertEquals(Desk.width(3), 5);
  }
}
