package io.github.pafl.engine.internal.recording.trace;

import io.github.pafl.agent.internal.journal.Global;
import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.recording.outline.Outline;
import io.github.pafl.engine.internal.recording.outline.Outline.Choice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says what the nodes of a trace did, in the words of their source. */
public final class NodeWording {
  /** How far behind a switch its own value may lie, past what the compiler adds. */
  private static final int SWITCH_DEPTH = 5;

  /** Up to the simple name of the class. */
  private static final Pattern CREATION = Pattern.compile("\\bnew (\\w+\\.)*(?!array)");

  private static final Pattern NAMELESS =
      Pattern.compile("[. +]*([=!]= 0)?|\\d\\w*\\(.*|new \\d.*");

  private static final Pattern WITH_NULL = Pattern.compile(".*[=!]= ?null");

  private final LoadedTrace trace;
  private final IntFunction<Outline> sourceOfNode;
  private final boolean withValues;
  private final Map<List<Object>, StatementText> statements = new HashMap<>();

  /** Whether a condition has an operand in it as a whole. */
  private final Map<List<String>, Boolean> named = new HashMap<>();

  private final Map<Site, String> names = new HashMap<>();
  private final Map<Site, Optional<StatementText.Condition>> conditions = new HashMap<>();

  /** The function gives the outline of a node's file. */
  public NodeWording(LoadedTrace trace, IntFunction<Outline> sourceOfNode, boolean withValues) {
    this.trace = trace;
    this.sourceOfNode = sourceOfNode;
    this.withValues = withValues;
  }

  /** Whether only the compiler wrote its method. */
  public boolean isGenerated(int node) {
    String method = trace.site(node).code.method;
    return method.startsWith("access$") || method.equals("$values");
  }

  /** Its variable, expression or condition, or "" if the source has no name for it. */
  public String name(int node) {
    Site site = trace.site(node);
    return site.role == Site.Role.BRANCH && site.type == 'Z'
        ? conditionOf(node).map(StatementText.Condition::text).orElse("")
        : names.computeIfAbsent(site, key -> nameOf(node));
  }

  /** "" if it has none, or if values are left out. A condition's is that of its name. */
  public String value(int node) {
    if (!withValues || trace.site(node).role != Site.Role.BRANCH) {
      return withValues ? trace.text(node) : "";
    }
    return trace.site(node).type == 'Z' && !name(node).isEmpty() ? String.valueOf(holds(node)) : "";
  }

  /** Whether the condition that names a branch held. */
  public boolean holds(int branch) {
    return (trace.graph().value(branch) != 0)
        != conditionOf(branch).map(StatementText.Condition::negated).orElse(false);
  }

  public String sentence(int node) {
    Site site = trace.site(node);
    String name = name(node);
    String value = value(node);
    String subject = name.isEmpty() ? "the value" : name;
    return switch (site.role) {
      case WRITE ->
          Global.writtenAt(site) == Global.FILE && !name.isEmpty()
              ? "changed " + name
              : write(name, value, site.mapping == Site.Mapping.COPY);
      case ARGUMENT ->
          value.isEmpty()
              ? "passed " + subject
              : "passed " + value + (name.isEmpty() ? "" : " as " + name);
      case RETURN -> "returned " + (value.isEmpty() ? subject : value);
      case THROW -> "threw " + (value.isEmpty() ? "an exception" : value);
      case CALL, STATE, PATH, MISSED_CHANCE, ENTER, RESUME ->
          name.endsWith(")") ? "called " + name : "this line ran";
      case JUMP -> "left the block";
      case MISMATCH, FAILED_CHECK -> "the assertion failed";
      case MATCH -> "the assertion passed";
      case BRANCH -> branch(node);
      case ALTERED -> "the argument had become " + (value.isEmpty() ? "another" : value);
      case VALUE, READ ->
          value.isEmpty()
              ? name.isEmpty()
                  ? "this line ran"
                  : (name.startsWith("new ") ? "made a " : "used ") + name
              : value.equals(name) ? "gave " + value : subject + " was " + value;
    };
  }

  /** " (with size = 3 and max = 2)" for what a branch compared, or "". */
  public String operandsOf(int branch) {
    if (trace.site(branch).type != 'Z') {
      return statementOf(branch)
          .only(Choice.Role.SWITCH_KEY)
          .flatMap(
              key -> valueOfKey(key, branch).map(value -> " (with " + key + " = " + value + ")"))
          .orElse("");
    }
    String condition = name(branch);
    List<String> values =
        withValues && !condition.isEmpty() && !WITH_NULL.matcher(condition).matches()
            ? valuesIn(condition, branch).distinct().toList()
            : List.of();
    return values.isEmpty() ? "" : " (with " + String.join(" and ", values) + ")";
  }

  /** The value of a call that changes an object is what it puts there, or else its result. */
  private static String write(String name, String value, boolean stores) {
    if (name.isEmpty()) {
      return value.isEmpty() ? "this line ran" : "gave " + value;
    }
    return name.endsWith(")")
        ? "called " + name + (value.isEmpty() ? "" : (stores ? ", with " : ", which gave ") + value)
        : value.isEmpty() ? name + " was set" : name + " = " + value;
  }

  private String branch(int node) {
    if (trace.site(node).type == 'Z' && !name(node).isEmpty()) {
      return withValues
          ? name(node) + " was " + holds(node) + operandsOf(node)
          : "tested " + name(node);
    }
    StatementText statement = statementOf(node);
    return statement
        .only(Choice.Role.SWITCH_KEY)
        .map(
            key ->
                "the switch on "
                    + key
                    + " chose its case"
                    + valueOfKey(key, node).map(value -> ", for " + value).orElse(""))
        .or(
            () ->
                statement
                    .only(Choice.Role.ELEMENTS)
                    .map(
                        elements ->
                            "the loop over "
                                + elements
                                + (trace.graph().value(node) != 0
                                    ? " took another element"
                                    : " ended")))
        .orElse("chose a branch");
  }

  private Optional<String> valueOfKey(String key, int branch) {
    List<Integer> nodes = List.of(branch);
    for (int depth = 0; withValues && depth < SWITCH_DEPTH; depth++) {
      nodes = nodes.stream().flatMap(this::inputsOf).limit(20).toList();
      for (int node : nodes) {
        if (trace.site(node).label.equals(key) && !trace.text(node).isEmpty()) {
          return Optional.of(trace.text(node));
        }
      }
    }
    return Optional.empty();
  }

  /** Looks through the sign that the compiler works out to compare longs and doubles. */
  private Stream<String> valuesIn(String condition, int node) {
    return inputsOf(node)
        .flatMap(
            operand -> {
              Site site = trace.site(operand);
              if (site.role == Site.Role.VALUE && site.label.isEmpty() && site.type == 'I') {
                return valuesIn(condition, operand);
              }
              String value = trace.text(operand);
              return site.type == 'Z'
                      || value.isEmpty()
                      || site.label.isEmpty()
                      || site.label.equals(value)
                      || site.role == Site.Role.RETURN
                      || !named.computeIfAbsent(
                          List.of(condition, site.label),
                          key ->
                              condition.matches(
                                  "(.*[^\\w.])?" + Pattern.quote(site.label) + "([^\\w.(\\[].*)?"))
                  ? Stream.of()
                  : Stream.of(site.label + " = " + value);
            });
  }

  private Stream<Integer> inputsOf(int node) {
    return IntStream.range(0, trace.graph().operandCount(node))
        .map(position -> trace.graph().operand(node, position))
        .filter(operand -> operand >= 0)
        .boxed();
  }

  private Optional<StatementText.Condition> conditionOf(int branch) {
    return conditions.computeIfAbsent(
        trace.site(branch),
        site -> {
          String own = nameOf(branch);
          return (withValues || site.code.main
                  ? statementOf(branch).conditionLike(site.label)
                  : Optional.<StatementText.Condition>empty())
              .or(
                  () ->
                      Optional.of(new StatementText.Condition(own, false))
                          .filter(any -> !own.isEmpty()));
        });
  }

  private String nameOf(int node) {
    Site site = trace.site(node);
    // A test's labels quote its literals.
    String whole = withValues || site.code.main ? site.label : "";
    String label =
        whole.contains("new ")
            ? CREATION.matcher(whole).replaceAll(site.code.source.endsWith(".kt") ? "" : "new ")
            : whole;
    if (Global.writtenAt(site) != null) {
      return label;
    } else if (site.role == Site.Role.ARGUMENT) {
      // It is named in the method that it goes to.
      return label.contains("$")
              || (label.matches("x\\d+")
                  && sourceOfNode.apply(node).lines().stream()
                      .noneMatch(line -> line.contains(label)))
          ? ""
          : label;
    }
    return NAMELESS.matcher(label).matches() ? "" : statementOf(node).writtenPartOf(label);
  }

  private StatementText statementOf(int node) {
    Site.Code code = trace.site(node).code;
    return statements.computeIfAbsent(
        List.of(code.source, code.line, code.main),
        key -> new StatementText(sourceOfNode.apply(node), code.line));
  }
}
