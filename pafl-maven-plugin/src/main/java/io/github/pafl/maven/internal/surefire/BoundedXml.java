package io.github.pafl.maven.internal.surefire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;

/**
 * Feeds XML to a parser with every long text cut short, and refuses a document type.
 *
 * <p>The JDK's parser holds a whole attribute in memory, and a failure's message may have hundreds
 * of megabytes.
 */
final class BoundedXml extends InputStreamReader {
  /** Characters kept of an attribute's value, and of the text between two tags. */
  static final int LIMIT = 32_000;

  private enum State {
    TEXT,
    MARKUP,
    TAG,
    VALUE,
    CDATA,
    COMMENT
  }

  private final char[] chunk = new char[8192];
  private final StringBuilder ready = new StringBuilder();
  private final StringBuilder opening = new StringBuilder();
  private State state = State.TEXT;
  private int kept;
  private boolean indivisible;
  private boolean cut;
  private boolean dropSection;
  private char quote;
  private int closers;
  private boolean started;

  BoundedXml(InputStream in) {
    super(in, UTF_8);
  }

  @Override
  public int read() throws IOException {
    char[] one = new char[1];
    return read(one, 0, 1) < 0 ? -1 : one[0];
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    while (ready.isEmpty()) {
      int count = super.read(chunk, 0, chunk.length);
      if (count < 0) {
        return -1;
      }
      for (int i = keepPlain(0, count); i < count; i = keepPlain(i + 1, count)) {
        accept(chunk[i]);
      }
    }
    int count = Math.min(length, ready.length());
    ready.getChars(0, count, buffer, offset);
    ready.delete(0, count);
    return count;
  }

  /** Keeps in one step the characters that change nothing but the count, and returns their end. */
  private int keepPlain(int from, int to) {
    boolean inContent = state == State.VALUE || (state == State.CDATA && closers == 0);
    int room =
        state == State.TAG ? to - from : inContent && !indivisible && !cut ? LIMIT - kept : 0;
    int end = from;
    while (end < to && end - from < room && isPlain(chunk[end])) {
      end++;
    }
    ready.append(chunk, from, end - from);
    kept += inContent ? end - from : 0;
    return end;
  }

  private static boolean isPlain(char c) {
    return c < Character.MIN_SURROGATE && c != '"' && c != '\'' && c != '&' && c != '>' && c != ']';
  }

  private void accept(char c) throws IOException {
    switch (state) {
      case TEXT -> {
        if (c == '<') {
          state = State.MARKUP;
          started = true;
          opening.setLength(0);
          opening.append(c);
        } else if (started) {
          content(c);
        }
      }
      case MARKUP -> markup(c);
      case TAG -> {
        ready.append(c);
        if (c == '"' || c == '\'') {
          quote = c;
          restart(State.VALUE);
        } else if (c == '>') {
          restart(State.TEXT);
        }
      }
      case VALUE -> {
        if (c == quote) {
          ready.append(c);
          state = State.TAG;
        } else {
          content(c);
        }
      }
      case CDATA -> cdata(c);
      case COMMENT -> {
        state = c == '>' && closers >= 2 ? State.TEXT : State.COMMENT;
        closers = c == '-' ? closers + 1 : 0;
      }
    }
  }

  private void markup(char c) throws IOException {
    String seen = opening.append(c).toString();
    closers = 0;
    if (seen.equals("<![CDATA[")) {
      state = State.CDATA;
      dropSection = cut;
      ready.append(dropSection ? "" : seen);
    } else if (seen.equals("<!--")) {
      state = State.COMMENT;
    } else if (!seen.startsWith("<!")) {
      state = State.TAG;
      ready.append(seen);
    } else if (!"<![CDATA[".startsWith(seen) && !"<!--".startsWith(seen)) {
      throw new IOException("a test report may not declare a document type or entities");
    }
  }

  private void cdata(char c) {
    if (c == '>' && closers == 2) {
      state = State.TEXT;
      ready.append(dropSection ? "" : "]]>");
    } else if (c == ']' && closers < 2) {
      closers++;
    } else if (c == ']') {
      content(c);
    } else {
      for (; closers > 0; closers--) {
        content(']');
      }
      content(c);
    }
  }

  /** Keeps text up to the limit, but never half a reference or half a surrogate pair. */
  private void content(char c) {
    cut |= kept >= LIMIT && (!indivisible || kept >= 2 * LIMIT);
    if (!cut) {
      kept++;
      ready.append(c);
      boolean inReference = state != State.CDATA && (c == '&' || (indivisible && c != ';'));
      indivisible = Character.isHighSurrogate(c) || (inReference && !Character.isLowSurrogate(c));
    }
  }

  private void restart(State next) {
    state = next;
    kept = 0;
    cut = false;
    indivisible = false;
  }
}
