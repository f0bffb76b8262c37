package io.github.pafl.engine.internal.investigation.mutation;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import io.github.pafl.engine.internal.recording.Location;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** A source file with the types that javac has found in it. */
record ParsedSource(
    Path file, String text, CompilationUnitTree unit, Trees trees, Types types, Elements elements) {
  int start(Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(unit, tree);
  }

  int end(Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(unit, tree);
  }

  /** False for what the compiler or an annotation processor has added. */
  boolean isWritten(Tree tree) {
    return start(tree) >= 0 && end(tree) > start(tree) && end(tree) <= text.length();
  }

  String textOf(Tree tree) {
    return isWritten(tree) ? text.substring(start(tree), end(tree)) : tree.toString();
  }

  /** In parentheses, unless any operator can take it as it is. */
  String operand(Tree tree) {
    boolean loose =
        tree instanceof BinaryTree
            || tree instanceof ConditionalExpressionTree
            || tree instanceof AssignmentTree
            || tree instanceof InstanceOfTree
            || tree instanceof TypeCastTree
            || tree instanceof CompoundAssignmentTree;
    return loose ? "(" + textOf(tree) + ")" : textOf(tree);
  }

  /** A text with an operator at its top, made fit to stand in the place of an expression. */
  String fitted(TreePath path, String replacement) {
    Tree parent = path.getParentPath().getLeaf();
    boolean tight =
        parent instanceof BinaryTree
            || parent instanceof UnaryTree
            || parent instanceof TypeCastTree
            || parent instanceof MemberSelectTree
            || parent instanceof InstanceOfTree;
    return tight ? "(" + replacement + ")" : replacement;
  }

  Location placeOf(int start, int end) {
    return new Location(
        file,
        (int) unit.getLineMap().getLineNumber(start),
        (int) unit.getLineMap().getLineNumber(Math.max(start, end - 1)));
  }

  /** The line end and the indentation with which another statement would follow this one. */
  String newLineAt(Tree statement) {
    String before = text.substring(text.lastIndexOf('\n', start(statement)) + 1, start(statement));
    return (text.contains("\r\n") ? "\r\n" : "\n")
        + before.substring(0, before.length() - before.stripLeading().length());
  }

  /** One level of indentation. */
  String indent() {
    Matcher first = Pattern.compile("(?m)^(\t|  +)[a-zA-Z@]").matcher(text);
    return first.find() ? first.group(1) : "  ";
  }

  TypeMirror typeOf(TreePath path) {
    TypeMirror type = trees.getTypeMirror(path);
    return type == null ? types.getNoType(TypeKind.NONE) : type;
  }

  TypeMirror typeOf(TreePath parent, Tree child) {
    return typeOf(new TreePath(parent, child));
  }

  /** As far as can be told without type arguments. The compiler rejects what this lets through. */
  boolean fits(TypeMirror value, TypeMirror wanted) {
    return hasValues(value)
        && hasValues(wanted)
        && types.isAssignable(types.erasure(value), types.erasure(wanted));
  }

  boolean isA(TypeMirror type, String className) {
    TypeElement other = elements.getTypeElement(className);
    return other != null && type.getKind() == TypeKind.DECLARED && fits(type, other.asType());
  }

  boolean isBoolean(TypeMirror type) {
    return type.getKind() == TypeKind.BOOLEAN || isA(type, "java.lang.Boolean");
  }

  static boolean isWhole(TypeMirror type) {
    return type.getKind() == TypeKind.INT || type.getKind() == TypeKind.LONG;
  }

  static boolean isNumber(TypeMirror type) {
    return type.getKind().isPrimitive()
        && type.getKind() != TypeKind.BOOLEAN
        && type.getKind() != TypeKind.CHAR;
  }

  static boolean isReference(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        || type.getKind() == TypeKind.ARRAY
        || type.getKind() == TypeKind.TYPEVAR;
  }

  /** The fields and methods of a type, with those that it inherits. */
  List<? extends Element> membersOf(TypeMirror type) {
    return isReference(type) && types.asElement(types.erasure(type)) instanceof TypeElement element
        ? elements.getAllMembers(element)
        : List.of();
  }

  private static boolean hasValues(TypeMirror type) {
    return type.getKind().isPrimitive() || isReference(type) || type.getKind() == TypeKind.NULL;
  }
}
