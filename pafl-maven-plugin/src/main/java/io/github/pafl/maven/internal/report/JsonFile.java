package io.github.pafl.maven.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Streams one JSON object or array to a file. Data binding would cost every build its start-up
 * time.
 */
final class JsonFile implements Closeable {
  /** Writes the fields of an item's object. */
  interface Fields<T> {
    void write(T item) throws IOException;
  }

  /** Writes the content of an object or an array. */
  interface Body {
    void write() throws IOException;
  }

  /** A script with more data than this holds it compressed, as parts.js reads it. */
  private static final int PLAIN_BYTES = 100_000;

  private final JsonGenerator json;
  private final Body afterwards;

  JsonFile(Path file) throws IOException {
    this(Files.newOutputStream(file), indenting(), () -> {});
    json.writeStartObject();
  }

  private JsonFile(OutputStream out, @Nullable DefaultPrettyPrinter printer, Body afterwards)
      throws IOException {
    json = new JsonFactory().createGenerator(out).setPrettyPrinter(printer);
    this.afterwards = afterwards;
  }

  /**
   * A script that assigns the object to a global variable. A page that is opened from a file may
   * load scripts, but no JSON.
   */
  static JsonFile script(Path file, String variable) throws IOException {
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    JsonFile script =
        new JsonFile(
            data,
            null,
            () ->
                Files.writeString(
                    file,
                    "var "
                        + variable
                        + " = "
                        + (data.size() > PLAIN_BYTES ? packed(data) : data.toString(UTF_8))));
    script.json.writeStartObject();
    return script;
  }

  private static String packed(ByteArrayOutputStream data) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      data.writeTo(out);
    }
    return '"' + Base64.getEncoder().encodeToString(packed.toByteArray()) + "\"\n";
  }

  /** An array, of which {@link #item} writes each object. */
  static JsonFile list(Path file) throws IOException {
    JsonFile list = new JsonFile(Files.newOutputStream(file), indenting(), () -> {});
    list.json.writeStartArray();
    return list;
  }

  void item(Body body) throws IOException {
    json.writeStartObject();
    body.write();
    json.writeEndObject();
  }

  void numbers(String name, Collection<Integer> numbers) throws IOException {
    json.writeFieldName(name);
    json.writeArray(numbers.stream().mapToInt(Integer::intValue).toArray(), 0, numbers.size());
  }

  void fractions(String name, double[] numbers) throws IOException {
    json.writeFieldName(name);
    json.writeArray(numbers, 0, numbers.length);
  }

  void texts(String name, List<String> texts) throws IOException {
    json.writeFieldName(name);
    json.writeArray(texts.toArray(String[]::new), 0, texts.size());
  }

  /** Takes a string, a number or a boolean. */
  void field(String name, Object value) throws IOException {
    json.writeObjectField(name, value);
  }

  void object(String name, Body body) throws IOException {
    json.writeObjectFieldStart(name);
    body.write();
    json.writeEndObject();
  }

  /** An array of one object. */
  void single(String name, Body body) throws IOException {
    objects(name, List.of(body), Body::write);
  }

  <T> void objects(String name, List<T> items, Fields<T> fields) throws IOException {
    json.writeFieldName(name);
    array(items, fields);
  }

  <T> void arraysOfObjects(String name, List<List<T>> lists, Fields<T> fields) throws IOException {
    json.writeArrayFieldStart(name);
    for (List<T> items : lists) {
      array(items, fields);
    }
    json.writeEndArray();
  }

  @Override
  public void close() throws IOException {
    try (json) {
      if (json.getOutputContext().inArray()) {
        json.writeEndArray();
      } else {
        json.writeEndObject();
      }
      json.writeRaw('\n');
    }
    afterwards.write();
  }

  private <T> void array(List<T> items, Fields<T> fields) throws IOException {
    json.writeStartArray();
    for (T item : items) {
      json.writeStartObject();
      fields.write(item);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static DefaultPrettyPrinter indenting() {
    return new ShallowIndenting();
  }

  /**
   * Keeps what is nested deeply on one line, with no spaces, since that is most of a large file.
   */
  private static final class ShallowIndenting extends DefaultPrettyPrinter {
    private static final long serialVersionUID = 1;
    private static final int DEPTH = 3;

    ShallowIndenting() {
      indentObjectsWith(
          new DefaultIndenter("  ", "\n") {
            @Override
            public void writeIndentation(JsonGenerator json, int level) throws IOException {
              if (isShallow(json)) {
                super.writeIndentation(json, level);
              }
            }
          });
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
      json.writeRaw(isShallow(json) ? " : " : ":");
    }

    private static boolean isShallow(JsonGenerator json) {
      return json.getOutputContext().getNestingDepth() <= DEPTH;
    }
  }
}
