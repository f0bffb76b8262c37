package whatif;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ParcelTest {
  @Test void zone() { assertEquals(2, Parcel.byZone(Parcel.Zone.ABROAD)); }
  @Test void quiet() { assertDoesNotThrow(() -> Parcel.digits("1230456")); }
}
