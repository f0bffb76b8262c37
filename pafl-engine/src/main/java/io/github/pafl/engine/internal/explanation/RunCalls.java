package io.github.pafl.engine.internal.explanation;

import static java.util.Objects.requireNonNull;

import io.github.pafl.agent.internal.journal.Site;
import io.github.pafl.engine.internal.explanation.model.RunView;
import io.github.pafl.engine.internal.explanation.model.SliceView;
import io.github.pafl.engine.internal.method.debug.Questions;
import io.github.pafl.engine.internal.method.debug.RunSteps;
import io.github.pafl.engine.internal.method.flow.SourceNames;
import io.github.pafl.engine.internal.method.slice.CallTree;
import io.github.pafl.engine.internal.method.slice.DependenceGraph;
import io.github.pafl.engine.internal.method.slice.FailingRun;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.trace.LoadedTrace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the calls of one failing run into words, and says how well a person could judge each. */
final class RunCalls {
  /** An object that shows nothing of what it holds. */
  private static final Pattern OPAQUE = Pattern.compile("an? .*|");

  private static final Pattern ADDED_PARAMETER =
      Pattern.compile("\\$(completion|result|this|mask.*)|ajc\\$.*|thisJoinPoint.*");

  /** More arguments than these cannot be told apart without their names. */
  private static final int FEW_ARGUMENTS = 4;

  /** The kept steps that a call and its callees span. */
  private static final class Span {
    final int index;
    final int first;
    int last;

    Span(int index, int first) {
      this.index = index;
      this.first = first;
    }
  }

  private final DependenceGraph graph;
  private final LoadedTrace trace;
  private final StepDescriber words;
  private final Map<CallTree.Call, Span> spans = new LinkedHashMap<>();

  /** For each of those calls, a node of its own, and the node that ended it if that is known. */
  private final Map<CallTree.Call, Integer> ownNodes = new HashMap<>();

  private final Map<CallTree.Call, Integer> ends = new HashMap<>();

  /** The nodes whose value reached the failed assertion unchanged. */
  private final BitSet asserted = new BitSet();

  RunCalls(
      FailingRun run,
      LoadedTrace trace,
      StepDescriber words,
      RunSteps steps,
      List<RunSteps.Step> kept) {
    graph = run.graph();
    this.trace = trace;
    this.words = words;
    for (int index = 0; index < kept.size(); index++) {
      Deque<CallTree.Call> fresh = new ArrayDeque<>();
      for (CallTree.Call call = kept.get(index).call();
          call != null && !spans.containsKey(call);
          call = call.parent) {
        fresh.push(call);
      }
      for (CallTree.Call call : fresh) {
        spans.put(call, new Span(spans.size(), index));
      }
      spanOf(kept.get(index).call()).last = index;
    }
    steps.all().stream()
        .filter(step -> spans.containsKey(step.call()))
        .forEach(step -> ownNodes.put(step.call(), step.last()));
    ends.putAll(ownNodes);
    List<CallTree.Call> all = new ArrayList<>(spans.keySet());
    Collections.reverse(all);
    for (CallTree.Call call : all) {
      if (call.parent != null) {
        spanOf(call.parent).last = Math.max(spanOf(call.parent).last, spanOf(call).last);
        ends.merge(call.parent, ends.getOrDefault(call, -1), Math::max);
      }
    }
    for (int node = run.criterion();
        node >= 0
            && graph.operandCount(node) > 0
            && (!graph.statement(node).isMain()
                || graph.statement(node).role() == Site.Role.RETURN);
        node = graph.operand(node, 0)) {
      asserted.set(node, graph.statement(node).isMain());
      if (graph.statement(node).isMain() || graph.statement(node).role() == Site.Role.VALUE) {
        break;
      }
    }
  }

  /** They lie just before its entry. */
  static List<Integer> argumentsOf(CallTree.Call call, DependenceGraph graph) {
    List<Integer> arguments = new ArrayList<>();
    for (int node = call.entry - 1; node >= 0; node--) {
      Site.Role role = graph.statement(node).role();
      if (role == Site.Role.ARGUMENT) {
        arguments.add(0, node);
      } else if (role != Site.Role.STATE && role != Site.Role.MISSED_CHANCE) {
        break;
      }
    }
    return arguments;
  }

  /** A method as its source names it. */
  static String nameOf(Site.Code code) {
    String method =
        SourceNames.isLambda(code.className, code.method, code.source)
            ? "lambda"
            : SourceNames.of(code.className, code.method, code.source).method();
    return switch (method) {
      case "<init>" -> "new " + classOf(code);
      case "<clinit>" -> "static";
      default -> method;
    };
  }

  private static String qualifiedNameOf(Site.Code code) {
    String packageName = code.className.replace('/', '.').replaceFirst("[^.]*$", "");
    return packageName
        + classOf(code)
        + "."
        + (code.method.equals("<init>") ? "new" : nameOf(code));
  }

  int indexOf(CallTree.Call call) {
    return spanOf(call).index;
  }

  /** The last node of each call, its callees' included. */
  Map<CallTree.Call, Integer> ends() {
    return ends;
  }

  /** The function gives a node's step. */
  List<RunView.Call> views(int testNumber, IntUnaryOperator stepOf, CallEffects left) {
    Map<String, Integer> numbers = new HashMap<>();
    List<RunView.Call> views = new ArrayList<>();
    spans.forEach(
        (call, span) -> {
          Site.Code code =
              trace.site(call.entry >= 0 ? call.entry : ownNodes.getOrDefault(call, 0)).code;
          List<SliceView.Step> given =
              argumentsOf(call, graph).stream()
                  .filter(
                      argument -> !ADDED_PARAMETER.matcher(trace.site(argument).label).matches())
                  .map(words::of)
                  .filter(argument -> !argument.name().equals("this"))
                  .toList();
          List<String> arguments = given.stream().map(SliceView.Step::value).toList();
          String name = nameOf(code);
          String text =
              code.method.equals("<clinit>")
                  ? "the static initializer of " + classOf(code)
                  : name
                      + "("
                      + (call.entry < 0 || arguments.contains("") ? "..." : listOf(given))
                      + ")";
          String receiver = call.entry < 0 || !code.main ? "" : words.of(call.entry).value();
          int end = resultOf(call);
          String result = end < 0 ? "" : words.of(end).sentence();
          List<String> effects = code.main ? left.of(call) : List.of();
          String method = code.className + "." + code.method + code.descriptor;
          views.add(
              new RunView.Call(
                  testNumber
                      + "."
                      + (call.entry >= 0 ? call.entry : ownNodes.getOrDefault(call, 0)),
                  call.parent == null ? -1 : indexOf(call.parent),
                  stepOf.applyAsInt(call.site),
                  name.startsWith("new ") ? name : classOf(code) + "." + name,
                  qualifiedNameOf(code),
                  Failure.cut(text, 450),
                  receiver,
                  result,
                  effects,
                  end >= 0 && asserted.get(end),
                  new Questions.Call(
                      span.first,
                      span.last,
                      numbers.computeIfAbsent(method, key -> numbers.size()),
                      numbers.computeIfAbsent(
                          method + text + receiver + result + effects, key -> numbers.size()),
                      call.entry < 0 || !code.main
                          ? 0
                          : easeOf(end, effects, arguments, receiver))));
        });
    return views;
  }

  private static String listOf(List<SliceView.Step> arguments) {
    return arguments.stream()
        .map(
            each ->
                (arguments.size() > FEW_ARGUMENTS && !each.name().isEmpty()
                        ? each.name() + ": "
                        : "")
                    + each.value())
        .collect(Collectors.joining(", "));
  }

  /** Its own return, or an exception after which it did nothing, or none. */
  private int resultOf(CallTree.Call call) {
    int own = ownNodes.getOrDefault(call, -1);
    int end = ends.getOrDefault(call, -1);
    return own >= 0 && words.roleOf(own) == Site.Role.RETURN
        ? own
        : end >= 0 && words.roleOf(end) == Site.Role.THROW ? end : -1;
  }

  private double easeOf(int end, List<String> effects, List<String> arguments, String receiver) {
    String result = end < 0 ? "" : words.of(end).value();
    boolean telling =
        !result.isEmpty()
            && !(words.roleOf(end) == Site.Role.RETURN && OPAQUE.matcher(result).matches());
    if (!telling && effects.isEmpty()) {
      return 0;
    }
    long unreadable =
        Stream.of(arguments, effects, List.of(receiver, result))
            .flatMap(List::stream)
            .filter(
                text -> !text.isEmpty() && (OPAQUE.matcher(text).matches() || text.contains("...")))
            .count();
    return Math.pow(0.8, (double) unreadable);
  }

  private Span spanOf(CallTree.Call call) {
    return requireNonNull(spans.get(call));
  }

  private static String classOf(Site.Code code) {
    return SourceNames.of(code.className, code.method, code.source).simpleClassName();
  }
}
