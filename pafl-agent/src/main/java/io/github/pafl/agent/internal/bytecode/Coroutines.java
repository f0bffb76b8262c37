package io.github.pafl.agent.internal.bytecode;

import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;

/**
 * Finds the state machine that Kotlin makes of a suspending function. It saves the variables before
 * each call that may suspend, returns if that does, and later jumps back in and restores them.
 */
final class Coroutines {
  private static final Pattern OWN_FIELD = Pattern.compile("label|[LIJFDZBCS]\\$\\d+");

  private Coroutines() {}

  /**
   * Marks its instructions, and changes their successors to those of a run that never suspends.
   * False if there is none.
   */
  static boolean removeStateMachine(Instruction[] code, int[][] successors) {
    int marker = 0;
    while (marker < code.length && !code[marker].member().equals("getCOROUTINE_SUSPENDED")) {
      marker++;
    }
    int dispatch = marker;
    while (dispatch < code.length && code[dispatch].kind != Kind.SWITCH) {
      dispatch++;
    }
    if (dispatch == code.length || !code[dispatch - 1].member().equals("label")) {
      return false;
    }
    mark(code, 0, dispatch);
    successors[dispatch] = new int[] {code[dispatch].targetOf(0)};
    mark(code, code[dispatch].targets[0], code[dispatch].targets[0] + 4);
    int suspended = code[marker + 1].kind == Kind.STORE ? code[marker + 1].variable() : -1;
    for (int i = dispatch + 1; i < code.length - 1; i++) {
      Instruction next = code[i + 1];
      if (code[i].kind == Kind.LOAD && code[i].variable() == suspended) {
        mark(code, i, i + 1);
        if (next.kind == Kind.BRANCH) {
          successors[i + 1] =
              new int[] {next.opcode == Opcodes.IF_ACMPNE ? next.targets[0] : i + 2};
        }
      } else if (code[i].member().equals("throwOnFailure")) {
        // The result that it has checked is loaded again, as the value of the call.
        mark(
            code,
            i - 1,
            next.kind == Kind.LOAD
                    && code[i - 1].kind == Kind.LOAD
                    && next.variable() == code[i - 1].variable()
                ? i + 1
                : i);
      } else if (code[i].member().equals("nullOutSpilledVariable")) {
        mark(code, i, i);
      } else if (OWN_FIELD.matcher(code[i].member()).matches()
          && ownerOf(code[i]).equals(ownerOf(code[dispatch - 1]))) {
        int last = next.kind == Kind.CAST ? i + 2 : i + 1;
        mark(code, i, code[i].kind == Kind.GET_FIELD && code[last].kind == Kind.STORE ? last : i);
      }
    }
    return true;
  }

  private static String ownerOf(Instruction access) {
    return access.node instanceof FieldInsnNode ? ((FieldInsnNode) access.node).owner : "";
  }

  private static void mark(Instruction[] code, int first, int last) {
    for (int i = first; i <= Math.min(last, code.length - 1); i++) {
      code[i].generated = true;
    }
  }
}
