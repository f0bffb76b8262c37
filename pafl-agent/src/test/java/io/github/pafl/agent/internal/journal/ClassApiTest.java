package io.github.pafl.agent.internal.journal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

class ClassApiTest {
  @Test
  void deprecatingChangesNothingForOtherClassesButSealingDoes() {
    byte[] plain = classWith(Opcodes.ACC_PUBLIC);

    assertThat(ClassApi.changedNames(plain, classWith(Opcodes.ACC_PUBLIC | Opcodes.ACC_DEPRECATED)))
        .isEmpty();
    assertThat(ClassApi.changedNames(plain, classWith(Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL)))
        .containsExactly("Fare");
  }

  private static byte[] classWith(int access) {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V1_8, access, "shop/Fare", null, "java/lang/Object", null);
    return writer.toByteArray();
  }
}
