package equality;

import java.util.Objects;

class Parcel {
  int width;
  int weight;
  String label;
  String note;

  static Parcel pack() {
    Parcel parcel = new Parcel(); // width weight note label
    parcel.width = 2; // width
    parcel.weight = 3; // weight
    parcel.label = "a"; // label
    parcel.note = null; // note
    return parcel; // width weight note label
  }

  @Override
  public boolean equals(Object object) {
    Parcel other = (Parcel) object; // width weight note label
    if (width != other.width) { // width weight
      return false; // width
    }
    if (weight != other.weight) { // weight note
      return false; // weight
    }
    if (other.note == null) { // note
      if (note != null) { // note label
        return false; // note
      }
    }
    return Objects.equals(label, other.label); // label
  }
}
