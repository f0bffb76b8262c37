package io.github.pafl.engine.internal.investigation.mutation;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.TreePath;
import io.github.pafl.agent.internal.bytecode.Conventions;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Another method or overload, other arguments, or no call at all. */
final class CallMutants {
  private static final int MOST = 8;

  /** What is most often missing from a call, by the type of the parameter. */
  private static final Map<String, List<String>> USUAL =
      Map.of(
          "boolean", List.of("true", "false"),
          "int", List.of("0", "1", "-1"),
          "java.util.Locale", List.of("java.util.Locale.ROOT"),
          "java.nio.charset.Charset", List.of("java.nio.charset.StandardCharsets.UTF_8"));

  private final ParsedSource source;
  private final Mutants mutants;
  private final TreePath path;
  private final MethodInvocationTree call;
  private final Scope scope;
  private final List<TypeMirror> arguments;

  CallMutants(ParsedSource source, Mutants mutants, TreePath path) {
    this.source = source;
    this.mutants = mutants;
    this.path = path;
    call = (MethodInvocationTree) path.getLeaf();
    scope = new Scope(source, path);
    arguments =
        call.getArguments().stream().map(argument -> source.typeOf(path, argument)).toList();
  }

  void add() {
    if (!(source.trees().getElement(path) instanceof ExecutableElement called)
        || called.getKind() != ElementKind.METHOD) {
      return;
    }
    ExpressionTree receiver =
        call.getMethodSelect() instanceof MemberSelectTree select ? select.getExpression() : null;
    TypeMirror type = source.typeOf(path);
    boolean unused = path.getParentPath().getLeaf() instanceof ExpressionStatementTree;
    List<ExecutableElement> others =
        (receiver == null
                ? scope.methods().stream()
                : source
                    .membersOf(source.typeOf(new TreePath(path, call.getMethodSelect()), receiver))
                    .stream()
                    .filter(Scope::isUsable)
                    .map(ExecutableElement.class::cast))
            .filter(
                other ->
                    !other.equals(called)
                        && !source.elements().isDeprecated(other)
                        && // A query whose result is dropped would only be a removal in disguise.
                        (unused
                            ? !Conventions.isQuery(other.getSimpleName().toString())
                            : source.fits(other.getReturnType(), type)
                                || source.fits(other.getReturnType(), called.getReturnType())))
            .toList();
    int nameEnd = source.end(call.getMethodSelect());
    mutants.replace(
        Operator.METHOD,
        nameEnd - called.getSimpleName().length(),
        nameEnd,
        others.stream()
            .filter(other -> takes(other, arguments))
            .map(ExecutableElement::getSimpleName)
            .map(Name::toString)
            .distinct()
            .sorted(Scope.mostLike(called.getSimpleName(), name -> name))
            .limit(MOST));
    others.stream()
        .filter(other -> other.getSimpleName().equals(called.getSimpleName()))
        .forEach(this::callOverload);
    if (!unused) {
      mutants.replace(
          Operator.METHOD,
          call,
          Stream.concat(
              Stream.ofNullable(receiver)
                  .filter(
                      own ->
                          !called.getModifiers().contains(Modifier.STATIC)
                              && source.fits(
                                  source.typeOf(new TreePath(path, call.getMethodSelect()), own),
                                  type))
                  .map(source::textOf),
              call.getArguments().stream()
                  .filter(argument -> source.fits(source.typeOf(path, argument), type))
                  .map(
                      argument ->
                          argument instanceof BinaryTree
                              ? source.fitted(path, source.textOf(argument))
                              : source.operand(argument))));
    }
  }

  /** Each two neighbours of one type in each other's place. */
  static void swap(
      ParsedSource source,
      Mutants mutants,
      TreePath path,
      List<? extends ExpressionTree> arguments) {
    for (int i = 1; i < arguments.size(); i++) {
      ExpressionTree one = arguments.get(i - 1);
      ExpressionTree other = arguments.get(i);
      if (source.fits(source.typeOf(path, one), source.typeOf(path, other))) {
        mutants.replace(
            Operator.VARIABLE,
            source.start(one),
            source.end(other),
            Stream.of(source.textOf(other) + ", " + source.textOf(one)));
      }
    }
  }

  /** With one argument more or less. */
  private void callOverload(ExecutableElement overload) {
    List<String> texts = call.getArguments().stream().map(source::textOf).toList();
    List<? extends VariableElement> parameters = overload.getParameters();
    for (int i = 0; i < Math.max(texts.size(), parameters.size()); i++) {
      int at = i;
      if (parameters.size() == texts.size() - 1
          && takes(overload, spliced(arguments, at, 1, List.of()))) {
        callWith(Stream.of(spliced(texts, at, 1, List.of())));
      } else if (parameters.size() == texts.size() + 1
          && takes(overload, spliced(arguments, at, 0, List.of(parameters.get(at).asType())))) {
        TypeMirror wanted = parameters.get(at).asType();
        callWith(
            Stream.concat(
                    scope.variables().stream()
                        .filter(variable -> source.fits(variable.type(), wanted))
                        .map(Scope.Variable::name)
                        .limit(3),
                    USUAL.getOrDefault(wanted.toString(), List.of()).stream())
                .map(added -> spliced(texts, at, 0, List.of(added))));
      }
    }
  }

  private void callWith(Stream<List<String>> lists) {
    mutants.replace(
        Operator.METHOD,
        source.end(call.getMethodSelect()),
        source.end(call),
        lists.map(list -> "(" + String.join(", ", list) + ")"));
  }

  private boolean takes(ExecutableElement method, List<TypeMirror> given) {
    return method.getParameters().size() == given.size()
        && IntStream.range(0, given.size())
            .allMatch(i -> source.fits(given.get(i), method.getParameters().get(i).asType()));
  }

  private static <T> List<T> spliced(List<T> list, int at, int removed, List<T> added) {
    return Stream.of(list.subList(0, at), added, list.subList(at + removed, list.size()))
        .flatMap(List::stream)
        .toList();
  }
}
