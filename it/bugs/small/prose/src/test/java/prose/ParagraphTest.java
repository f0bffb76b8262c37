package prose;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ParagraphTest {
  @Test
  void oneWord() {
    assertEquals(Arrays.asList("tea"), Paragraph.wrap("tea", 9));
  }

  @Test
  void nothing() {
    assertTrue(Paragraph.wrap("", 9).isEmpty());
  }

  @Test
  void anExactFit() {
    assertEquals(Arrays.asList("tea time"), Paragraph.wrap("tea time", 8));
  }

  @Test
  void oneTooLong() {
    assertEquals(Arrays.asList("tea", "time"), Paragraph.wrap("tea time", 7));
  }

  @Test
  void aLongWordStandsAlone() {
    assertEquals(Arrays.asList("marmalade"), Paragraph.wrap("marmalade", 4));
  }

  @Test
  void spacesAreMerged() {
    assertEquals(Arrays.asList("a", "b"), Words.of("  a \t b "));
  }

  @Test
  void noWidth() {
    assertThrows(IllegalArgumentException.class, () -> Paragraph.wrap("a", 0));
  }

  @Test
  void aShortTextStays() {
    assertEquals("tea time", Paragraph.shorten(" tea time ", 8));
  }

  @Test
  void cutAtASpace() {
    assertEquals("tea...", Paragraph.shorten("tea and toast", 9));
  }

  @Test
  void cutWithinAWord() {
    assertEquals("mar...", Paragraph.shorten("marmalade", 6));
  }
}
