package io.github.pafl.maven.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pafl.engine.Formula;
import io.github.pafl.engine.Technique;
import io.github.pafl.engine.internal.ranking.RankingOptions;
import io.github.pafl.engine.internal.warning.Warning;
import java.io.StringReader;
import java.util.List;
import java.util.Properties;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsReaderTest {
  @Test
  void theExtentFormulaFollowsTheFormula() throws Exception {
    assertThat(read("", "formula", " JACCARD ").ranking())
        .isEqualTo(new RankingOptions(Technique.COMBINED, Formula.JACCARD, Formula.JACCARD));
  }

  @Test
  void configurationBeatsAPropertyUnlessItIsEmptyOrUndefined() throws Exception {
    assertThat(read("<formula>sbi</formula>", "formula", "jaccard").ranking().formula())
        .isEqualTo(Formula.SBI);
    assertThat(read("<formula/>", "formula", "jaccard").ranking().formula())
        .isEqualTo(Formula.JACCARD);
    assertThat(read("<formula>${x}</formula>", "formula", "jaccard").ranking().formula())
        .isEqualTo(Formula.JACCARD);
  }

  @Test
  void listsAreElementsOrCommas() throws Exception {
    Settings settings =
        read(
            "<excludes><exclude>a.*</exclude><exclude>b</exclude></excludes>", "includes", "c, d,");

    assertThat(settings.excludes()).containsExactly("a.*", "b");
    assertThat(settings.includes()).containsExactly("c", "d");
  }

  @ParameterizedTest
  @CsvSource({
    "skip,yes,'false, true'",
    "depth,deep,'coverage, trace'",
    "budget,-1,seconds",
    "prior,1,between",
    "prior,NaN,between",
    "budget,1m,seconds",
    "rerunExcludes,%regex[(],-Dtest",
    "extentFormula,x,'ochiai, jaccard'"
  })
  void aWrongValueListsTheValidOnes(String name, String value, String valid) {
    assertThatThrownBy(() -> read("", name, value))
        .hasMessageContainingAll(value, "pafl." + name, valid);
  }

  @ParameterizedTest
  @CsvSource({
    "Russell and Rao,RUSSELL_RAO",
    "Sørensen-Dice,SORENSEN_DICE",
    "simpleMatching,SIMPLE_MATCHING",
    "D*,DSTAR",
    "OP2,OP2"
  })
  void formulasAreFoundAsPapersSpellThem(String name, Formula formula) throws Exception {
    assertThat(read("", "formula", name).ranking().formula()).isEqualTo(formula);
  }

  @Test
  void aMisspeltElementIsAWarning() throws Exception {
    assertThat(read("<tecnique>pafl</tecnique>", "skip", "false").warnings())
        .singleElement()
        .extracting(Warning::text)
        .asString()
        .contains("<tecnique>", "technique");
  }

  private static Settings read(String configuration, String property, String value)
      throws Exception {
    Properties properties = new Properties();
    properties.setProperty("pafl." + property, value);
    Xpp3Dom dom = Xpp3DomBuilder.build(new StringReader("<c>" + configuration + "</c>"));
    return new SettingsReader(List.of(dom), List.of(properties)).read().orElseThrow();
  }
}
