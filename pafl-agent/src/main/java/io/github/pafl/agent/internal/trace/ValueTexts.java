package io.github.pafl.agent.internal.trace;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Literals;
import io.github.pafl.agent.internal.journal.NodeLog;
import io.github.pafl.agent.internal.journal.Trace;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Stores the text of each node's object, without calling any of the user's code. */
final class ValueTexts {
  private static final int MAX_BITS = 256;

  /**
   * To list contents takes far longer than to add a node. So in one test each site does it only so
   * often, and then gives the type alone.
   */
  private static final int LISTINGS_OF_A_SITE = 64;

  /** After so many in one test, only the sites that seldom run still do. */
  private static final int MANY_LISTINGS = 50_000;

  private static final int LISTINGS_OF_A_RARE_SITE = 4;

  /** After so many characters of values in full, a test's values have only their brief texts. */
  private static final int ROOM_FOR_FULL_TEXTS = 1_000_000;

  /** Tells an object's text from a string that reads the same. */
  private static final class Listing {
    final String text;

    Listing(String text) {
      this.text = text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Listing && text.equals(((Listing) other).text);
    }

    @Override
    public int hashCode() {
      return text.hashCode();
    }
  }

  private final NodeLog log;
  private final Heap heap;
  private final ObjectTexts objects;
  private final ObjectTexts wholeObjects;
  private byte[] listingsBySite = new byte[1 << 10];
  private int listings;
  private int fullLength;

  ValueTexts(NodeLog log, Heap heap, Function<ObjectTexts.Extent, ObjectTexts> texts) {
    this.log = log;
    this.heap = heap;
    objects = texts.apply(ObjectTexts.Extent.BRIEF);
    wholeObjects = texts.apply(ObjectTexts.Extent.FULL);
  }

  /** Whether all of its text is its content. Other objects are named, or listed part by part. */
  static boolean showsContent(Value value) {
    Shadow shadow = value.shadow();
    if (shadow != null) {
      return shadow.traits.form == ObjectTexts.Form.PRINTABLE
          || textIn(shadow.object()) != null
          || ObjectTexts.isArrayOfPrimitives(shadow.object());
    }
    return value.type == 'L'
        ? value.object != null && !(value.object instanceof Boolean)
        : value.type != 'V' && value.type != 'Z';
  }

  /** Stores the text of an object, or what stands in a secret's place. */
  int storeListing(String text) {
    Listing key = new Listing(text);
    int known = log.textOf(key);
    return known != 0 ? known : log.addText(key, text);
  }

  /** Where the next node, of this site, finds the text of a shadow or a plain value. */
  int store(Object standIn, int site) {
    Object object = standIn instanceof Shadow ? ((Shadow) standIn).object() : standIn;
    Traits traits =
        standIn instanceof Shadow ? ((Shadow) standIn).traits : heap.traitsOf(standIn.getClass());
    if (traits.meansNothing) {
      int known = log.textOf(traits);
      return known != 0 ? known : log.addText(traits, "");
    } else if (object instanceof String && ((String) object).length() > Literals.MAX_LENGTH) {
      return storeLong((String) object, site);
    } else if (object != null
        && (traits.value || object instanceof Enum || object instanceof Class)) {
      int known = log.textOf(standIn);
      return known != 0 ? known : log.addText(standIn, requireNonNull(of(object, traits)));
    }
    CharSequence grown = textIn(object);
    String hidden = object == null ? null : objects.hidden(object);
    if (hidden != null) {
      return storeListing(hidden);
    } else if (grown != null) {
      return storeLong(grown, site);
    }
    if (object != null && mayList(site)) {
      String brief = objects.of(object);
      return storeListing(
          fullLength < ROOM_FOR_FULL_TEXTS ? both(brief, wholeObjects.of(object)) : brief);
    }
    int known = log.textOf(traits);
    return known != 0 ? known : log.addText(traits, traits.description);
  }

  private int storeLong(CharSequence text, int site) {
    String brief = Literals.of(text);
    return text.length() > Literals.MAX_LENGTH && fullLength < ROOM_FOR_FULL_TEXTS && mayList(site)
        ? storeListing(both(brief, wholeObjects.ofText(text)))
        : log.addText(null, brief);
  }

  private String both(String brief, String full) {
    fullLength += full.length();
    return full.equals(brief) ? brief : brief + Trace.IN_FULL + full;
  }

  void testEnded() {
    Arrays.fill(listingsBySite, (byte) 0);
    listings = 0;
    fullLength = 0;
  }

  /** Null unless it is a single value, such as a string, a number, a constant or a builder. */
  static @Nullable String of(Object object, Traits traits) {
    CharSequence text = object instanceof String ? (String) object : textIn(object);
    if (text != null) {
      return Literals.of(text);
    } else if (object instanceof Enum) {
      return Literals.cut(((Enum<?>) object).name());
    } else if (object instanceof Class) {
      return Literals.cut(Traits.nameOf((Class<?>) object) + ".class");
    } else if (object instanceof Character) {
      return Literals.of((Character) object);
    } else if (!traits.value) {
      return null;
    }
    BigInteger digits =
        object instanceof BigDecimal
            ? ((BigDecimal) object).unscaledValue()
            : object instanceof BigInteger ? (BigInteger) object : null;
    return digits != null && digits.bitLength() > MAX_BITS
        ? "a very long number"
        : Literals.cut(object.toString());
  }

  private boolean mayList(int site) {
    if (site >= listingsBySite.length) {
      listingsBySite = Arrays.copyOf(listingsBySite, 2 * site);
    }
    if (listingsBySite[site]
        >= (listings < MANY_LISTINGS ? LISTINGS_OF_A_SITE : LISTINGS_OF_A_RARE_SITE)) {
      return false;
    }
    listingsBySite[site]++;
    listings++;
    return true;
  }

  /** What a builder or a writer holds so far. A subclass might run the user's code. */
  private static @Nullable CharSequence textIn(@Nullable Object object) {
    return object instanceof StringBuilder
        ? (StringBuilder) object
        : object != null && object.getClass() == StringWriter.class
            ? ((StringWriter) object).getBuffer()
            : null;
  }
}
