package equality;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ParcelTest {
  @Test
  void width() {
    assertEquals(parcel(9, 3, "a"), Parcel.pack());
  }

  @Test
  void weight() {
    assertEquals(parcel(2, 9, "a"), Parcel.pack());
  }

  @Test
  void note() {
    Parcel expected = parcel(2, 3, "a");
    expected.note = "fragile";
    assertEquals(expected, Parcel.pack());
  }

  @Test
  void label() {
    assertEquals(parcel(2, 3, "b"), Parcel.pack());
  }

  private static Parcel parcel(int width, int weight, String label) {
    Parcel parcel = new Parcel();
    parcel.width = width;
    parcel.weight = weight;
    parcel.label = label;
    return parcel;
  }
}
