package io.github.pafl.maven;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import io.github.pafl.engine.internal.ranking.Localizer;
import java.net.URLClassLoader;
import org.junit.jupiter.api.Test;

/** The boundaries that docs/design.md describes. */
class ArchitectureTest {
  private static final String ENGINE = "io.github.pafl.engine..";
  private static final String AGENT = "io.github.pafl.agent..";
  private static final JavaClasses PAFL =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/shaded/"))
          .importPackages("io.github.pafl");

  @Test
  void theEngineKnowsNothingOfMavenFilesOrFormats() {
    classes()
        .that()
        .resideInAPackage(ENGINE)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(ENGINE, "java.lang..", "java.util..", "java.math", "org.jspecify..")
        .check(PAFL);
  }

  @Test
  void theAgentBringsOnlyJaCoCoAndAsm() {
    classes()
        .that()
        .resideInAPackage(AGENT)
        .and()
        .resideOutsideOfPackage("..adapter")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            AGENT, "java..", "org.jacoco..", "org.objectweb.asm..", "org.jspecify..")
        .check(PAFL);
  }

  @Test
  void theAgentPrintsNothing() {
    noClasses()
        .that()
        .resideInAPackage(AGENT)
        .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
        .check(PAFL);
  }

  @Test
  void thePluginTalksToTheAgentOnlyThroughItsFiles() {
    noClasses()
        .that()
        .resideInAPackage("io.github.pafl.maven..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..agent.internal", "..agent.internal.runtime", "..agent.internal.shaded..")
        .check(PAFL);
  }

  @Test
  void userClassesNeverLoadInMavensJvm() {
    noClasses()
        .that()
        .resideInAPackage("io.github.pafl.maven..")
        .should()
        .dependOnClassesThat()
        .areAssignableTo(URLClassLoader.class)
        .orShould()
        .callMethod(Class.class, "forName", String.class)
        .orShould()
        .callMethod(ClassLoader.class, "loadClass", String.class)
        .check(PAFL);
  }

  @Test
  void aBuildLeavesNoStateInAStaticField() {
    fields()
        .that()
        .areStatic()
        .and()
        .areDeclaredInClassesThat()
        .resideInAnyPackage(ENGINE, "io.github.pafl.maven..")
        .should()
        .beFinal()
        .check(PAFL);
  }

  @Test
  void writersRunNoAnalysis() {
    noClasses()
        .that()
        .resideInAPackage("..maven.internal.report..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..engine.internal.coverage",
            "..engine.internal.stacktrace",
            "..maven.internal.analysis",
            "..maven.internal.collect")
        .orShould()
        .dependOnClassesThat()
        .areAssignableTo(Localizer.class)
        .check(PAFL);
  }

  @Test
  void internalPackagesFormNoCycle() {
    slices().matching("io.github.pafl.(*).internal.(*)..").should().beFreeOfCycles().check(PAFL);
  }
}
