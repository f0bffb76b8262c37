package prose;

import java.util.ArrayList;
import java.util.List;

final class Paragraph {
  private Paragraph() {}

  static List<String> wrap(String text, int width) {
    if (width < 1) {
      throw new IllegalArgumentException("width " + width);
    }
    List<String> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder();
    for (String word : Words.of(text)) {
      if (line.length() > 0 && line.length() + 1 + word.length() > width) {
        lines.add(line.toString());
        line.setLength(0);
      }
      if (line.length() > 0) {
        line.append(' ');
      }
      line.append(word);
    }
    if (line.length() > 0) {
      lines.add(line.toString());
    }
    return lines;
  }

  static String shorten(String text, int limit) {
    String plain = text.trim();
    if (plain.length() <= limit) {
      return plain;
    }
    int space = plain.lastIndexOf(' ', limit - 3);
    int end = space < 0 ? limit - 3 : space;
    return plain.substring(0, end) + "...";
  }
}
