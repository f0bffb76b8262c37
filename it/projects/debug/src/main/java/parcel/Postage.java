package parcel;

public class Postage {
  public static int price(int[] weights, String note) {
    int total = 0;
    for (int weight : weights) {
      if (weight > 10) {
        total += surcharge(weight); // @call
      } else {
        total += 1;
      }
    }
    if (note.equals("\"]; <b>x</b> &lt; \\N")) { // @markup
      total += note.length();
    }
    return total;
  }

  static int surcharge(int weight) {
    return weight * 3; // @fault
  }
}
