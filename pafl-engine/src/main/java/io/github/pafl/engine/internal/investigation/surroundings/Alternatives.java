package io.github.pafl.engine.internal.investigation.surroundings;

import io.github.pafl.agent.internal.bytecode.Access;
import io.github.pafl.agent.internal.journal.Global;
import io.github.pafl.agent.internal.journal.RerunPlan;
import io.github.pafl.engine.internal.change.MachineSetting;
import io.github.pafl.engine.internal.recording.code.Accesses;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Proposes other values for what one failure may have taken from the machine. */
final class Alternatives {
  /** One setting with another value, and the system properties that give it to a JVM. */
  record Alternative(
      MachineSetting setting, String today, String value, Map<String, String> properties) {}

  /** What CI services have. */
  private static final Map<MachineSetting, String> USUAL =
      Map.of(
          MachineSetting.ZONE,
          "UTC",
          MachineSetting.LOCALE,
          "en-US",
          MachineSetting.CHARSET,
          "UTF-8");

  /** What the machine of a test's author may have had. */
  private static final Map<MachineSetting, List<String>> ELSEWHERE =
      Map.of(
          MachineSetting.ZONE,
          List.of(
              "Europe/Berlin",
              "America/New_York",
              "America/Los_Angeles",
              "Asia/Shanghai",
              "Asia/Kolkata"),
          MachineSetting.LOCALE,
          List.of("de-DE"),
          MachineSetting.CHARSET,
          List.of("windows-1252"));

  /** What a message has if the setting may show in it: a time, a decimal mark, or an odd letter. */
  private static final Map<MachineSetting, Pattern> SIGNS =
      Map.of(
          MachineSetting.ZONE,
          Pattern.compile("\\d\\d:\\d\\d|\\d{4}-\\d\\d-\\d\\d|\\d{10}"),
          MachineSetting.LOCALE,
          Pattern.compile("\\d[.,]\\d|\\P{ASCII}"),
          MachineSetting.CHARSET,
          Pattern.compile("\\P{ASCII}"));

  private final Map<String, String> properties;
  private final Map<String, String> green;
  private final List<Accesses.At> reached;
  private final String messages;
  private final Supplier<Optional<LocalDate>> written;
  private final LocalDate today;

  /**
   * The alternatives for a failure.
   *
   * @param properties those of its JVM
   * @param green the settings of a build in which it passed, by their words
   * @param reached what its wrong value depends on
   * @param written gives the day on which its test was last committed
   */
  Alternatives(
      Map<String, String> properties,
      Map<String, String> green,
      List<Accesses.At> reached,
      String messages,
      Supplier<Optional<LocalDate>> written,
      LocalDate today) {
    this.properties = properties;
    this.green = green;
    this.reached = reached;
    this.messages = messages;
    this.written = written;
    this.today = today;
  }

  static boolean reads(Accesses.At at, MachineSetting setting) {
    return switch (setting) {
      case ZONE ->
          at.type() != Access.Type.WRITE
              && (at.global() == Global.ZONE || at.global() == Global.FORMATS);
      case LOCALE ->
          at.type() == Access.Type.READ
              && (at.global() == Global.LOCALE || at.global() == Global.FORMATS);
      case CHARSET -> at.global() == Global.CHARSET;
      case DATE -> at.type() == Access.Type.CLOCK;
    };
  }

  /** The likeliest value of each setting comes before the second of any. */
  List<Alternative> all() {
    List<List<Alternative>> bySetting =
        Arrays.stream(MachineSetting.values()).map(this::of).toList();
    return Stream.concat(
            bySetting.stream().flatMap(own -> own.stream().limit(1)),
            bySetting.stream().flatMap(own -> own.stream().skip(1)))
        .toList();
  }

  private List<Alternative> of(MachineSetting setting) {
    boolean isRead = reached.stream().anyMatch(at -> reads(at, setting));
    boolean shows =
        Optional.ofNullable(SIGNS.get(setting))
            .filter(sign -> sign.matcher(messages).find())
            .isPresent();
    List<String> values = new ArrayList<>();
    // A library may read it where no trace sees that.
    if (isRead || shows || setting != MachineSetting.DATE) {
      Optional.ofNullable(green.get(setting.words)).ifPresent(values::add);
    }
    if (isRead || shows) {
      Optional.ofNullable(USUAL.get(setting)).ifPresent(values::add);
    }
    if (isRead && setting == MachineSetting.DATE) {
      Stream.concat(written.get().stream(), Stream.of(today.minusDays(1), today.minusYears(1)))
          .forEach(day -> values.add(day.toString()));
    } else if (isRead && (shows || setting == MachineSetting.ZONE)) {
      values.addAll(ELSEWHERE.getOrDefault(setting, List.of()));
    }
    String own = valueOf(setting);
    return values.stream()
        .distinct()
        .filter(value -> !areAlike(setting, value, own))
        .map(value -> new Alternative(setting, own, value, propertiesFor(setting, value)))
        .toList();
  }

  /** A JVM has no property for its zone until something has asked for it, and then has Maven's. */
  private String valueOf(MachineSetting setting) {
    return switch (setting) {
      case ZONE ->
          Optional.ofNullable(properties.get("user.timezone"))
              .filter(id -> !id.isEmpty())
              .orElse(TimeZone.getDefault().getID());
      case LOCALE ->
          (properties.getOrDefault("user.language", "en")
                  + "-"
                  + properties.getOrDefault("user.country", ""))
              .replaceFirst("-$", "");
      case CHARSET -> properties.getOrDefault("file.encoding", "UTF-8");
      case DATE -> today.toString();
    };
  }

  private static boolean areAlike(MachineSetting setting, String one, String other) {
    return one.equalsIgnoreCase(other)
        || (setting == MachineSetting.ZONE
            && TimeZone.getTimeZone(one).hasSameRules(TimeZone.getTimeZone(other)))
        || (setting == MachineSetting.LOCALE && one.equals("en-US") && other.equals("en"));
  }

  private Map<String, String> propertiesFor(MachineSetting setting, String value) {
    return switch (setting) {
      case ZONE -> Map.of("user.timezone", value);
      case LOCALE ->
          Map.of(
              "user.language",
              Locale.forLanguageTag(value).getLanguage(),
              "user.country",
              Locale.forLanguageTag(value).getCountry());
      case CHARSET -> Map.of("file.encoding", value);
      case DATE ->
          Map.of(
              RerunPlan.CLOCK_SHIFT,
              Long.toString(
                  TimeUnit.DAYS.toMillis(ChronoUnit.DAYS.between(today, LocalDate.parse(value)))));
    };
  }
}
