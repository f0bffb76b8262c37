package io.github.pafl.agent.internal.journal;

/** A value that a test hands to other code, or that it is given as a parameter. */
public final class Input {
  /** In place of an instruction's index, for a parameter of the test. */
  public static final int PARAMETER = -1;

  /** How it can be changed. */
  public enum Shape {
    /** A string, an array, a collection or a map. */
    SEQUENCE,
    /** A whole number, or the bits of a double's magnitude with its sign. */
    NUMBER
  }

  /** The place of the call, a slash, and the position among its arguments. */
  public final String place;

  public final int occurrence;
  public final Shape shape;

  /** The length of a sequence, or the number. */
  public final long size;

  public final String text;

  /** The number that the trace's next node had when it was handed over. */
  public final int node;

  public Input(String place, int occurrence, Shape shape, long size, String text, int node) {
    this.place = place;
    this.occurrence = occurrence;
    this.shape = shape;
    this.size = size;
    this.text = text;
    this.node = node;
  }

  public String instruction() {
    return place.substring(0, place.lastIndexOf('/'));
  }

  public int position() {
    return Integer.parseInt(place.substring(place.lastIndexOf('/') + 1));
  }
}
