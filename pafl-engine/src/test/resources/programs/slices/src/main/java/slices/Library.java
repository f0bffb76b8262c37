package slices;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;

/** Each comment names the tests whose slices hold its line. */
public class Library {
  static int log;

  static String concatenation() {
    String name = "ab"; // concatenation
    String other = "cd";
    int count = 2; // concatenation
    log = other.length();
    return name + ":" + count; // concatenation
  }

  static String strings() {
    String text = " Hello "; // strings
    int length = text.length();
    String trimmed = text.trim(); // strings
    return trimmed.substring(1); // strings
  }

  static String builders() {
    StringBuilder text = new StringBuilder(); // builders
    StringBuilder other = new StringBuilder();
    text.append("a"); // builders
    other.append("b");
    log = text.length();
    text.append(7); // builders
    return text.toString(); // builders
  }

  static int boxes() {
    int raw = 300; // boxes
    Integer boxed = raw; // boxes
    Integer other = 400;
    return boxed + 1; // boxes
  }

  static String lists() {
    List<String> names = new ArrayList<>(); // lists
    String first = "a"; // lists
    String second = "b";
    names.add(first); // lists
    names.add(second);
    return names.get(0); // lists
  }

  static String maps() {
    Map<String, String> capitals = new HashMap<>(); // maps
    String paris = "Paris";
    String rome = "Rome"; // maps
    capitals.put("France", paris);
    capitals.put("Italy", rome); // maps
    return capitals.get("Italy"); // maps
  }

  static int doubled(int n) {
    log = n;
    return n * 2; // streams
  }

  static int streams() {
    int limit = Integer.parseInt("1"); // streams
    int unused = 9;
    Stream<Integer> all = Stream.of(1, 2, 3); // streams
    Stream<Integer> large = all.filter(n -> n > limit); // streams
    return large.mapToInt(Library::doubled).sum(); // streams
  }

  static String callbacks() {
    String suffix = String.valueOf('!'); // callbacks
    String fallback = "none";
    Optional<String> given = Optional.of("hi"); // callbacks
    Optional<String> loud = // callbacks
        given.map( // callbacks
            text -> {
              log = text.length();
              return text + suffix; // callbacks
            });
    return loud.get(); // callbacks
  }

  /** The value is taken while the call that hands it over is still in progress. */
  static int handover() throws InterruptedException {
    CompletableFuture<Integer> future = new CompletableFuture<>(); // handover
    Semaphore given = new Semaphore(0);
    Semaphore taken = new Semaphore(0);
    Runnable pause = // handover
        () -> {
          given.release();
          taken.acquireUninterruptibly();
        };
    future.thenRun(pause); // handover
    Thread giver = // handover
        new Thread(
            () -> {
              int value = Integer.parseInt("4"); // handover
              future.complete(value); // handover
            });
    giver.start(); // handover
    given.acquire();
    int got = future.join(); // handover
    taken.release();
    giver.join();
    return got; // handover
  }

  static String buffers() {
    java.io.StringWriter out = new java.io.StringWriter(); // buffers
    StringBuffer buffer = out.getBuffer(); // buffers
    buffer.append("a"); // buffers
    log = buffer.length();
    return out.toString(); // buffers
  }

  static int sharedArray() {
    java.nio.ByteBuffer buffer = java.nio.ByteBuffer.allocate(4); // sharedArray
    java.nio.ByteBuffer view = buffer.duplicate(); // sharedArray
    byte[] bytes = buffer.array(); // sharedArray
    view.put((byte) 7); // sharedArray
    return bytes[0]; // sharedArray
  }

  static String sharedBuffer() {
    java.io.StringWriter out = new java.io.StringWriter(); // sharedBuffer
    StringBuffer text = out.getBuffer(); // sharedBuffer
    new java.io.PrintWriter(out).print(7); // sharedBuffer
    return text.toString(); // sharedBuffer
  }
}
