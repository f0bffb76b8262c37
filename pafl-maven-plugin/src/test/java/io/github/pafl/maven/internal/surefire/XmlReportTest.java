package io.github.pafl.maven.internal.surefire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pafl.agent.internal.journal.Outcome;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.recording.TestResult;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class XmlReportTest {
  @TempDir Path directory;
  private final XmlReport reader = new XmlReport("fast");

  @Test
  void eachEntryHasOneVerdict() throws IOException {
    List<TestResult> results =
        read(
            """
            <testcase classname="p.T(fast)" name="passes"/>
            <!-- a > comment -->
            <testcase classname="p.T(fast)" name="fails"><failure message="1 &lt; 2" type="E"><![CDATA[a]]]b]]]></failure>
              <rerunFailure message="again"/></testcase>
            <testcase classname="p.T(fast)" name="errs"><error/></testcase>
            <testcase classname="p.T(fast)" name="skipped"><skipped message=""/></testcase>
            <testcase classname="p.T(fast)" name="flaky"><flakyFailure/></testcase>""");

    assertThat(results)
        .extracting(TestResult::verdict)
        .containsExactly(
            Outcome.PASSED, Outcome.FAILED, Outcome.FAILED, Outcome.SKIPPED, Outcome.FLAKY);
    assertThat(results.get(1).shortName()).isEqualTo("T.fails");
    assertThat(results.get(1).failure()).isEqualTo(new Failure("E", "1 < 2", "a]]]b]"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"x", "&amp;", "x😀", "&#10;y", "]"})
  void longTextIsCutWithoutBreakingTheXml(String unit) throws IOException {
    String text = unit.repeat(200_000);

    List<TestResult> results =
        read(
            "<testcase name='big'><failure message='%1$s'>%1$s<![CDATA[%1$s]]></failure><system-out><![CDATA[%1$s]]><![CDATA[%1$s]]></system-out></testcase><testcase name='next'/>"
                .formatted(text));

    assertThat(results).extracting(result -> result.id().name()).containsExactly("big", "next");
    assertThat(results.get(0).failure().trace().length()).isBetween(5_000, BoundedXml.LIMIT + 10);
  }

  @Property(seed = "1", tries = 50)
  void textIsKeptExactlyUpToTheLimit(@ForAll @IntRange(min = -9_000, max = 9_000) int excess)
      throws IOException {
    String text = "a>]\"".repeat(20_000).substring(0, BoundedXml.LIMIT + excess - 1) + "z";
    String kept = text.substring(0, Math.min(text.length(), BoundedXml.LIMIT));
    String form = "<a b='%1$s'><![CDATA[%1$s]]></a>";
    StringWriter read = new StringWriter();

    new BoundedXml(new ByteArrayInputStream(form.formatted(text).getBytes(UTF_8))).transferTo(read);

    assertThat(read).hasToString(form.formatted(kept));
  }

  @Test
  void externalEntitiesAreRefused() throws IOException {
    Path secret = Files.writeString(directory.resolve("secret"), "secret");
    Path file =
        Files.writeString(
            directory.resolve("TEST-x.xml"),
            "<!DOCTYPE t [<!ENTITY e SYSTEM '%s'>]><testsuite name='t'><testcase name='a'><failure>&e;</failure></testcase></testsuite>"
                .formatted(secret.toUri()));

    assertThatThrownBy(() -> new XmlReport("").read(file)).hasMessageContaining("document type");
  }

  @Test
  void malformedXmlNamesItsLine() {
    assertThatThrownBy(() -> read("\n<testcase name='a'>")).hasMessageStartingWith("line 2: ");
  }

  @Test
  void aMalformedFileDoesNotSpoilTheNext() throws IOException {
    assertThatThrownBy(() -> read("<testcase name='a'><failure>")).isInstanceOf(IOException.class);

    assertThat(read("<testcase name='b'/>"))
        .extracting(TestResult::shortName)
        .containsExactly("T.b");
  }

  @Test
  void theEntriesOfAClassStandTogetherWithTheSuitesOwnFirst() throws IOException {
    assertThat(
            read(
                "<testcase classname='p.U' name='a'/><testcase classname='p.T' name='b'/><testcase classname='p.U' name='c'/>"))
        .extracting(TestResult::shortName)
        .containsExactly("T.b", "U.a", "U.c");
  }

  private List<TestResult> read(String entries) throws IOException {
    String xml =
        "\uFEFF<?xml version='1.0'?><testsuite name='p.T' time='1'>" + entries + "</testsuite>";
    return reader.read(Files.writeString(directory.resolve("TEST-p.T.xml"), xml));
  }
}
