package io.github.pafl.agent.internal.trace;

import io.github.pafl.agent.internal.bytecode.Instruction;
import io.github.pafl.agent.internal.bytecode.MethodBody;
import io.github.pafl.agent.internal.bytecode.OperandStack;
import io.github.pafl.agent.internal.bytecode.ProjectMethod;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One running method of the project. Its woven code keeps this in a local variable. */
public final class Frame implements Execution {
  final ThreadState thread;
  final @Nullable Frame parent;
  final MethodBody body;
  final Value[] locals;
  final OperandStack<Value> stack;
  final ControlStack controls = new ControlStack();
  final Value[] parameters;
  int parameterCount;

  /** The first node that was made during it. */
  int first;

  /** The node that marks its start. */
  int entry;

  /** The call that started it, which is a library's unless it has this method as its callee. */
  @Nullable Call caller;

  /** The lambda or the object that a library called back. */
  @Nullable Shadow calledBack;

  /** The call that it is making. */
  @Nullable Call call;

  /** In a test, the latest comparison by a library, if it found a difference. */
  @Nullable Call comparison;

  /** The node of the {@code throw} that it is carrying out. */
  int throwing;

  /** The first node of the last {@code try} that it entered, unless that caught something. */
  int tried;

  /** Whether the tracer has lost step with it. */
  boolean lost;

  private final ProjectMethod method;
  private Instruction instruction;

  Frame(ProjectMethod method, ThreadState thread) {
    this.method = method;
    this.thread = thread;
    parent = thread.top;
    body = method.body();
    instruction = body.instructions[0];
    locals = new Value[method.node.maxLocals];
    stack = new OperandStack<>(method.node.maxStack, Value.VOID);
    parameters = new Value[body.parameterTypes.length];
  }

  void goTo(int index, Graph graph) {
    instruction = body.instructions[index];
    controls.arriveAt(index);
    if (instruction.opensTry) {
      tried = graph.log.next();
    }
  }

  void goOn(Graph graph) {
    goTo(instruction.index + 1, graph);
  }

  boolean isCalledDirectly() {
    return caller != null && caller.callee == method && calledBack == null;
  }

  /** Whether it is a constructor that another one called for the same object. */
  boolean isSuperConstructor() {
    return method.isConstructor()
        && isCalledDirectly()
        && parent != null
        && parent.method.isConstructor()
        && parent.parameters[0].object == parameters[0].object;
  }

  @Nullable Lambda calledBackLambda() {
    return calledBack == null ? null : calledBack.lambda;
  }

  /** Takes the instruction's operands from the stack, the first one first. */
  Value[] popOperands() {
    Value[] operands = new Value[instruction.operands];
    for (int i = operands.length - 1; i >= 0; i--) {
      operands[i] = stack.pop();
    }
    return operands;
  }

  /** Gives each copy of a reference to an object under construction its final value. */
  void replace(Shadow unborn, Value born) {
    for (List<Value> values : Arrays.asList(stack.entries(), Arrays.asList(locals))) {
      for (int i = 0; i < values.size(); i++) {
        Value value = values.get(i);
        if (value != null && value.object == unborn) {
          values.set(i, born);
        }
      }
    }
  }

  @Override
  public ProjectMethod method() {
    return method;
  }

  @Override
  public Instruction instruction() {
    return instruction;
  }

  @Override
  public int control() {
    return controls.top();
  }
}
