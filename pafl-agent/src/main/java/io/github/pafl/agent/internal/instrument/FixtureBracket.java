package io.github.pafl.agent.internal.instrument;

import io.github.pafl.agent.internal.journal.Fixture;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.MethodVisitor;

/**
 * Marks where a fixture of the project begins and ends, if the framework's own events do not.
 *
 * <p>Jupiter and JUnit 4 run their fixtures inside the scope of the tests that they prepare. TestNG
 * reports no scopes, and a static initializer runs wherever its class is first used.
 */
final class FixtureBracket extends Bracket {
  private static final String TESTNG = "Lorg/testng/annotations/";

  private final String method;
  private final int owner;
  private @Nullable Fixture role;

  FixtureBracket(
      MethodVisitor next, int classVersion, String method, int owner, boolean builtAhead) {
    super(next, classVersion);
    this.method = method;
    this.owner = owner;
    if (method.equals("<clinit>")) {
      role = Fixture.SHARED;
    } else if (method.equals("<init>") && builtAhead) {
      role = Fixture.CLASS_SET_UP;
    }
  }

  @Override
  public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
    if (role == null) {
      role = roleOf(descriptor);
    }
    return super.visitAnnotation(descriptor, visible);
  }

  @Override
  boolean enter() {
    if (role == null) {
      return false;
    }
    mv.visitLdcInsn(role.name());
    push(mv, owner);
    mv.visitLdcInsn(method);
    callHook("fixtureStarted", "(Ljava/lang/String;ILjava/lang/String;)V");
    return true;
  }

  @Override
  void exit(boolean threw) {
    push(mv, threw ? 1 : 0);
    callHook("fixtureFinished", "(Z)V");
  }

  @Override
  Object @Nullable [] handlerLocals() {
    // The verifier allows no handler around the call of super().
    return method.equals("<init>") ? null : new Object[0];
  }

  private static @Nullable Fixture roleOf(String annotation) {
    switch (annotation) {
      case "Lorg/junit/runners/Parameterized$Parameters;":
      case TESTNG + "BeforeClass;":
        return Fixture.CLASS_SET_UP;
      case TESTNG + "BeforeSuite;":
        return Fixture.SUITE_SET_UP;
      case TESTNG + "BeforeTest;":
      case TESTNG + "BeforeGroups;":
        return Fixture.GROUP_SET_UP;
      case TESTNG + "DataProvider;":
        return Fixture.DATA_PROVIDER;
      case TESTNG + "AfterMethod;":
        return Fixture.TEST_TEAR_DOWN;
      case TESTNG + "AfterClass;":
      case TESTNG + "AfterGroups;":
      case TESTNG + "AfterTest;":
      case TESTNG + "AfterSuite;":
        return Fixture.GROUP_TEAR_DOWN;
      default:
        return null;
    }
  }
}
