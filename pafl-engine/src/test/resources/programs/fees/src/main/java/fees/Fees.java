package fees;

import java.util.ResourceBundle;

public class Fees {
  static boolean waived;

  static int total(int[] days) {
    int total = 0;
    for (int late : days) {
      if (late > 7) { // Should be >=.
        total += 5;
      }
    }
    return total;
  }

  static int yearly(int age) {
    int fee = 20;
    boolean senior = age > 70; // Should be 65.
    if (senior) {
      fee = 10;
    }
    return fee;
  }

  static int letters(String name) {
    int[] counts = new int[128];
    for (char letter : name.toCharArray()) {
      counts[letter]++;
    }
    return name.length();
  }

  static String currency() {
    return ResourceBundle.getBundle("fees").getString("currency");
  }
}
