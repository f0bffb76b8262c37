package io.github.pafl.engine.internal.investigation.mutation;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.util.TreePath;
import io.github.pafl.engine.internal.change.Line;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** What a method may have left out: the update of a field, or a term of a sum. */
final class Updates {
  private static final int MOST = 8;

  private final ParsedSource source;
  private final Scope scope;

  Updates(ParsedSource source, Scope scope) {
    this.source = source;
    this.scope = scope;
  }

  /**
   * Statements that set the fields which the method does not. Those that take a variable of a like
   * name come first.
   */
  Stream<String> missing() {
    String body = scope.method().map(method -> source.textOf(method.getLeaf())).orElse("");
    List<Scope.Variable> fields =
        scope.variables().stream()
            .filter(
                each ->
                    !body.isEmpty()
                        && each.isChangingField()
                        && !Pattern.compile(
                                "\\b"
                                    + Pattern.quote(each.name())
                                    + "\\s*([-+*/|&]?=(?!=)|\\+\\+|--)")
                            .matcher(body)
                            .find())
            .toList();
    return Stream.concat(
            fields.stream().flatMap(this::fromVariables), fields.stream().flatMap(Updates::plain))
        .limit(MOST);
  }

  /** A number with one more variable, or one more size, added or taken away. */
  Stream<String> withAnotherTerm(TreePath value) {
    TypeMirror type = source.typeOf(value);
    if (!ParsedSource.isWhole(type)
        || !(value.getLeaf() instanceof ExpressionTree own)
        || own instanceof LiteralTree) {
      return Stream.empty();
    }
    Set<String> used = Set.copyOf(Line.namesIn(source.textOf(own)));
    return scope.variables().stream()
        .filter(each -> !used.contains(each.name()))
        .flatMap(
            each ->
                ParsedSource.isWhole(each.type()) && source.fits(each.type(), type)
                    ? Stream.of(each.name())
                    : source.isA(each.type(), "java.util.Collection")
                            || source.isA(each.type(), "java.util.Map")
                        ? Stream.of(each.name() + ".size()")
                        : Stream.empty())
        .flatMap(
            term ->
                Stream.of(source.operand(own) + " - " + term, source.operand(own) + " + " + term))
        .limit(MOST);
  }

  private Stream<String> fromVariables(Scope.Variable field) {
    return scope.variables().stream()
        .filter(each -> each.isLocal() && source.fits(each.type(), field.type()))
        .sorted(Scope.mostLike(field.name(), Scope.Variable::name))
        .limit(2)
        .flatMap(
            each ->
                (ParsedSource.isNumber(field.type()) ? Stream.of(" = ", " += ") : Stream.of(" = "))
                    .map(operator -> field.name() + operator + each.name() + ";"));
  }

  private static Stream<String> plain(Scope.Variable field) {
    return (ParsedSource.isWhole(field.type())
            ? Stream.of("++;", "--;", " = 0;")
            : field.type().getKind() == TypeKind.BOOLEAN
                ? Stream.of(" = true;", " = false;")
                : ParsedSource.isReference(field.type())
                    ? Stream.of(" = null;")
                    : Stream.<String>empty())
        .map(rest -> field.name() + rest);
  }
}
