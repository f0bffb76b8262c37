package io.github.pafl.agent.internal.bytecode;

import io.github.pafl.agent.internal.journal.Literals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Names each instruction's value, by running through a method with expressions for values. */
final class Labeller {
  private static final int MAX_ARGUMENTS_LENGTH = 32;
  private static final String[] ARITHMETIC = {"+", "-", "*", "/", "%"};
  private static final String[] BITWISE = {"<<", ">>", ">>>", "&", "|", "^"};

  /** In the order of the opcodes, in which each stands beside its negation. */
  private static final String[] RELATIONS = {"==", "!=", "<", ">=", ">", "<="};

  private final MethodBody body;
  private final OperandStack<Expression> stack = new OperandStack<>(8, Expression.UNKNOWN);

  /** The stack with which a jump arrives at each instruction. */
  private final Map<Integer, List<Expression>> arrivals = new HashMap<>();

  Labeller(MethodBody body) {
    this.body = body;
  }

  void label() {
    Instruction previous = null;
    for (Instruction instruction : body.instructions) {
      List<Expression> arrival = arrivals.remove(instruction.index);
      if (arrival != null || (previous != null && previous.line != instruction.line)) {
        markWaitingValues();
      }
      // Where a coroutine resumes, it has what the call that suspended would have left.
      if (previous != null
          && (body.flow.successorsOf(previous.index)[0] != instruction.index
              || (previous.generated && arrival != null))) {
        stack.entries().clear();
        stack.entries().addAll(arrival == null ? Collections.emptyList() : arrival);
      } else if (arrival != null
          && !arrival.isEmpty()
          && arrival.get(arrival.size() - 1) != stack.peek(0)) {
        stack.push(Expression.UNKNOWN.as(stack.pop().type)); // Either side of a ?: may be here.
      }
      visit(instruction);
      if (instruction.kind == Kind.STORE && previous != null && arrival == null) {
        joinAssignment(previous, instruction);
      }
      for (int target : instruction.targets) {
        markWaitingValues();
        arrivals.put(target, new ArrayList<>(stack.entries()));
      }
      previous = instruction;
    }
  }

  private void markWaitingValues() {
    for (Expression waiting : stack.entries()) {
      if (waiting.pushedBy != null) {
        waiting.pushedBy.outlivesLine = true;
      }
    }
  }

  private static void joinAssignment(Instruction value, Instruction store) {
    if (value.kind == Kind.COMPUTE && value.line == store.line && !store.label.isEmpty()) {
      value.assigns = true;
      value.label = store.label;
      value.type = store.type;
      store.assigns = true;
    }
  }

  private void visit(Instruction instruction) {
    if (instruction.kind == Kind.SHUFFLE) {
      stack.shuffle(instruction.opcode);
      return;
    }
    Expression[] operands = new Expression[instruction.operands];
    instruction.operandLabels = new String[operands.length];
    for (int i = operands.length - 1; i >= 0; i--) {
      operands[i] = stack.pop();
      instruction.operandLabels[i] = operands[i].text;
    }
    Expression result = resultOf(instruction, operands);
    if (result != null) {
      instruction.label = result.text;
      instruction.type = result.type;
      stack.push(result);
    }
  }

  /** Null for an instruction that leaves no value, which it labels itself. */
  private @Nullable Expression resultOf(Instruction instruction, Expression[] operands) {
    switch (instruction.kind) {
      case CONSTANT:
      case LOAD:
        Expression pushed =
            instruction.kind == Kind.LOAD
                ? variable(instruction, instruction.index)
                : constant(instruction.constant());
        pushed.pushedBy = instruction;
        return pushed;
      case STORE:
      case INCREMENT:
        // A variable's range starts after its first store.
        Expression target = variable(instruction, instruction.index + 1);
        return writes(
            instruction, target.text.isEmpty() ? variable(instruction, instruction.index) : target);
      case GET_FIELD:
      case GET_STATIC:
        return field(instruction, operands);
      case PUT_FIELD:
      case PUT_STATIC:
        return writes(instruction, field(instruction, operands));
      case GET_ELEMENT:
        return new Expression(element(operands), StackEffect.result(instruction.node));
      case PUT_ELEMENT:
        return writes(
            instruction,
            new Expression(element(operands), instruction.opcode == Opcodes.CASTORE ? 'C' : 'V'));
      case NEW:
        return new Expression("new " + simpleName(((TypeInsnNode) instruction.node).desc), 'L');
      case CAST:
        return operands[0];
      case COMPUTE:
        return computation(instruction, operands);
      case CALL:
        return call(instruction, operands);
      case BRANCH:
        return writes(instruction, condition(instruction, operands));
      default:
        return writes(instruction, operands.length == 0 ? new Expression("", 'V') : operands[0]);
    }
  }

  private static @Nullable Expression writes(Instruction instruction, Expression target) {
    instruction.label = target.text;
    instruction.type = target.type;
    return null;
  }

  private static Expression constant(@Nullable Object value) {
    if (value instanceof String) {
      return new Expression(Literals.of((String) value), 'L');
    }
    char type =
        value == null
            ? 'L'
            : value instanceof Long
                ? 'J'
                : value instanceof Double ? 'D' : value instanceof Float ? 'F' : 'I';
    return new Expression(String.valueOf(value), type);
  }

  private Expression variable(Instruction instruction, int at) {
    LocalVariableNode variable = body.variableAt(instruction.variable(), at);
    int first = instruction.kind == Kind.LOAD ? Opcodes.ILOAD : Opcodes.ISTORE;
    char type =
        instruction.kind == Kind.INCREMENT ? 'I' : "IJFDL".charAt(instruction.opcode - first);
    char declared = variable == null ? type : StackEffect.typeOf(variable.desc);
    return new Expression(
        variable == null ? "" : variable.name,
        type == 'I' && (declared == 'Z' || declared == 'C') ? declared : type);
  }

  private static Expression field(Instruction instruction, Expression[] operands) {
    FieldInsnNode field = (FieldInsnNode) instruction.node;
    boolean own = instruction.kind == Kind.GET_STATIC || instruction.kind == Kind.PUT_STATIC;
    String name = field.name.replace("val$", "");
    return new Expression(
        own ? name : operands[0].select("." + name), StackEffect.typeOf(field.desc));
  }

  private static String element(Expression[] operands) {
    // A switch on an enum looks the constant up in a table of the compiler's.
    return operands[0].text.startsWith("$SwitchMap$")
        ? operands[1].text
        : operands[0].text.isEmpty() ? "" : operands[0].select("[" + operands[1].text + "]");
  }

  private static Expression computation(Instruction instruction, Expression[] operands) {
    int opcode = instruction.opcode;
    char type = StackEffect.result(instruction.node);
    if (opcode == Opcodes.LDC) {
      Object constant = instruction.constant();
      return new Expression(
          constant instanceof Type ? simpleName(((Type) constant).getClassName()) + ".class" : "",
          type);
    } else if (opcode <= Opcodes.DREM) {
      return Expression.binary(
          operands[0], ARITHMETIC[(opcode - Opcodes.IADD) / 4], operands[1], type);
    } else if (opcode <= Opcodes.DNEG) {
      return new Expression("-" + operands[0].select(""), type);
    } else if (opcode <= Opcodes.LXOR) {
      return Expression.binary(
          operands[0],
          BITWISE[(opcode - Opcodes.ISHL) / 2],
          operands[1],
          operands[0].type == 'Z' ? 'Z' : type);
    } else if (opcode <= Opcodes.I2S) {
      return operands[0].as(type);
    } else if (opcode <= Opcodes.DCMPG) {
      Expression sign = new Expression("", type);
      sign.compared = operands;
      return sign;
    } else if (opcode == Opcodes.INSTANCEOF) {
      return Expression.binary(
          operands[0],
          "instanceof",
          new Expression(simpleName(((TypeInsnNode) instruction.node).desc), 'L'),
          type);
    }
    return new Expression(
        opcode == Opcodes.ARRAYLENGTH ? operands[0].select(".length") : "new array", type);
  }

  private @Nullable Expression call(Instruction instruction, Expression[] operands) {
    char type = StackEffect.result(instruction.node);
    if (instruction.node instanceof InvokeDynamicInsnNode) {
      InvokeDynamicInsnNode dynamic = (InvokeDynamicInsnNode) instruction.node;
      String factory = dynamic.bsm.getOwner();
      if (!instruction.dynamicName().isEmpty() && operands.length > 0 && type != 'V') {
        return ofGroovy(dynamic.name, instruction.dynamicName(), operands).as(type);
      }
      Expression made =
          new Expression(
              factory.endsWith("LambdaMetafactory")
                  ? "lambda"
                  : factory.endsWith("StringConcatFactory") ? "... + ..." : dynamic.name + "()",
              type);
      return type == 'V' ? writes(instruction, made) : made;
    }
    MethodInsnNode call = (MethodInsnNode) instruction.node;
    if (call.owner.startsWith("java/lang/")
        && operands.length == 1
        && (call.name.endsWith("Value") || call.name.equals("valueOf"))) {
      return operands[0].as(type);
    }
    int given = Conventions.handedBack(call.owner, call.name, operands.length);
    if (given >= 0) {
      return operands[given].as(type);
    }
    boolean hasReceiver = instruction.opcode != Opcodes.INVOKESTATIC;
    StringJoiner joiner = new StringJoiner(", ");
    int next = hasReceiver ? 1 : 0;
    for (Type parameter : Type.getArgumentTypes(call.desc)) {
      String text = operands[next++].writtenAs(parameter.getDescriptor().charAt(0)).text;
      if (!parameter.getDescriptor().equals("Lkotlin/coroutines/Continuation;")) {
        joiner.add(text.isEmpty() ? "..." : text);
      }
    }
    String arguments = "(" + (joiner.length() > MAX_ARGUMENTS_LENGTH ? "..." : joiner) + ")";
    if (call.name.equals("<init>")) {
      Expression created = new Expression("new " + simpleName(call.owner) + arguments, 'L');
      Collections.replaceAll(
          stack.entries(),
          operands[0],
          operands[0].text.startsWith("new ") ? created : operands[0]);
      return writes(instruction, created);
    }
    Expression result =
        new Expression(
            hasReceiver ? operands[0].select("." + call.name + arguments) : call.name + arguments,
            type);
    return type == 'V' ? writes(instruction, result) : result;
  }

  private static Expression ofGroovy(String action, String member, Expression[] operands) {
    String arguments =
        Arrays.stream(operands)
            .skip(1)
            .map(each -> each.text.isEmpty() ? "..." : each.text)
            .collect(Collectors.joining(", "));
    arguments = "(" + (arguments.length() > MAX_ARGUMENTS_LENGTH ? "..." : arguments) + ")";
    Expression owner = new Expression(operands[0].text.replaceFirst("\\.class$", ""), 'L');
    switch (action) {
      case "cast":
        return operands[0];
      case "init":
        return new Expression("new " + owner.text + arguments, 'L');
      default:
        return new Expression(
            owner.select("." + member + (action.equals("invoke") ? arguments : "")), 'L');
    }
  }

  private Expression condition(Instruction branch, Expression[] operands) {
    int opcode = branch.opcode;
    Expression[] sides = operands[0].compared != null ? operands[0].compared : operands;
    if (sides.length == 1 && sides[0].type == 'Z') {
      branch.jumpsIfTrue = opcode == Opcodes.IFNE;
      return sides[0];
    }
    // Compilers jump past the code that a condition guards, but for || and the end of a do-while.
    int target = branch.targets[0];
    Instruction before = body.instructions[Math.max(target - 1, 0)];
    branch.jumpsIfTrue = target <= branch.index || (before != branch && before.kind == Kind.BRANCH);
    boolean withNull = opcode >= Opcodes.IFNULL;
    int relation = withNull ? opcode - Opcodes.IFNULL : (opcode - Opcodes.IFEQ) % RELATIONS.length;
    Expression right = sides.length == 2 ? sides[1] : new Expression(withNull ? "null" : "0", 'I');
    return Expression.binary(
        sides[0].writtenAs(right.type),
        RELATIONS[branch.jumpsIfTrue ? relation : relation ^ 1],
        right.writtenAs(sides[0].type),
        'Z');
  }

  private static String simpleName(String className) {
    int start = Math.max(className.lastIndexOf('/'), className.lastIndexOf('.')) + 1;
    return className.substring(start).replace('$', '.');
  }
}
