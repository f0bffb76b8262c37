package io.github.pafl.maven;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import io.github.pafl.engine.internal.ranking.Localizer;
import io.github.pafl.engine.internal.recording.SourceFile;
import io.github.pafl.engine.internal.run.JvmRunner;
import java.net.URLClassLoader;
import org.junit.jupiter.api.Test;

/** The boundaries that docs/reference/design.md describes. */
class ArchitectureTest {
  private static final String ENGINE = "io.github.pafl.engine..";
  private static final String AGENT = "io.github.pafl.agent..";
  private static final String JOURNAL = "..agent.internal.journal";
  private static final String METHODS = "..engine.internal.method..";
  private static final JavaClasses PAFL =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/shaded/"))
          .importPackages("io.github.pafl");

  @Test
  void theEngineKnowsNothingOfMaven() {
    classes()
        .that()
        .resideInAPackage(ENGINE)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            ENGINE,
            AGENT,
            "java..",
            "javax.tools..",
            "javax.lang.model..",
            "com.github.difflib..",
            "com.sun.source..",
            "org.jspecify..")
        .check(PAFL);
  }

  @Test
  void thePapersMethodsAndThePublicTypesDoNoInputOrOutput() {
    classes()
        .that()
        .resideInAnyPackage("io.github.pafl.engine", METHODS)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "io.github.pafl.engine",
            METHODS,
            "..engine.internal.ranking",
            JOURNAL,
            "java.lang..",
            "java.util..",
            "java.math",
            "org.jspecify..")
        .check(PAFL);
  }

  @Test
  void theEngineReadsTheAgentsCodeButRunsNoneOfItsHooks() {
    noClasses()
        .that()
        .resideInAPackage(ENGINE)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..agent.internal",
            "..agent.internal.adapter",
            "..agent.internal.experiment",
            "..agent.internal.rerun",
            "..agent.internal.runtime",
            "..agent.internal.trace",
            "..agent.internal.shaded..")
        .check(PAFL);
  }

  @Test
  void onlyTheRunnerGitAndTheBuilderOfVariantsStartProcesses() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "..engine.internal.run..",
            "..maven.internal.changes",
            "..maven.internal.variant",
            AGENT)
        .should()
        .dependOnClassesThat()
        .areAssignableTo(ProcessBuilder.class)
        .check(PAFL);
  }

  @Test
  void investigationsDoNotKnowEachOther() {
    slices()
        .matching("..engine.internal.investigation.(*)")
        .should()
        .notDependOnEachOther()
        .check(PAFL);
  }

  @Test
  void investigationsKnowTheRunnerOnlyByItsInterface() {
    noClasses()
        .that()
        .resideInAPackage("..engine.internal.investigation..")
        .should()
        .dependOnClassesThat()
        .areAssignableTo(JvmRunner.class)
        .orShould()
        .dependOnClassesThat()
        .resideInAPackage("..run.workspace")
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
  void ofTheAgentThePluginKnowsOnlyItsFilesAndTheSecrets() {
    noClasses()
        .that()
        .resideInAPackage("io.github.pafl.maven..")
        .should()
        .dependOnClassesThat(
            resideInAPackage(AGENT)
                .and(not(resideInAnyPackage(JOURNAL, "..agent.internal.secrets"))))
        .check(PAFL);
  }

  @Test
  void userClassesNeverLoadInMavensJvm() {
    noClasses()
        .that()
        .resideInAnyPackage(ENGINE, "io.github.pafl.maven..")
        // It only reads the name of PAFL's own class loader.
        .and()
        .doNotHaveSimpleName("Startup")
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
  void aReportReadsSourcesOnlyWhereTheirSecretsAreHidden() {
    noClasses()
        .that()
        .resideInAnyPackage("..maven.internal.report..", "..engine.internal.explanation")
        .should()
        .callMethod(SourceFile.class, "lines")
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
            "..engine.internal.method.coverage",
            "..engine.internal.method.diagnosis",
            "..engine.internal.ranking.recorded",
            "..engine.internal.investigation..",
            "..engine.internal.run..",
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
