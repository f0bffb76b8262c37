package io.github.pafl.engine.internal.method.flow;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceNamesTest {
  @ParameterizedTest
  @CsvSource({
    "Fare.java, a.Fare, total_aroundBody2$advice, a.Fare, total",
    "Fare.java, a.Fare, init$_aroundBody0, a.Fare, <init>",
    "Fare.java, a.Fare, total$original$Xy1, a.Fare, total",
    "Fare.java, a.Fare$1, lambda$total$0, a.Fare$1, lambda$total$0",
    "Fare.kt, a.Fare$total$2, invokeSuspend, a.Fare, total",
    "Fare.kt, a.Fare$Zone$total$1$1, invoke, a.Fare$Zone, total",
    "Fare.kt, a.FareKt$total$$inlined$sortedBy$1, compare, a.FareKt, compare",
    "Fare.kt, a.Fare$Companion, total$lambda$0, a.Fare$Companion, total",
    "Fare.kt, a.Fare, total$shop_main, a.Fare, total",
    "Fare.kt, a.Fare, total-WZ4Q5Ns, a.Fare, total",
    "Fare.scala, a.Fare$, $anonfun$total$1$adapted, a.Fare, total",
    "Fare.scala, a.Fare$, a$Fare$$total, a.Fare, total",
    "Fare.scala, a.Fare, $plus$eq, a.Fare, +=",
    "Fare.scala, a.Fare$$anonfun$total$1, applyOrElse, a.Fare, total",
    "Fare.scala, a.Fare$$anon$1, run, a.Fare, run",
    "Fare.groovy, a.Fare$_total_closure1$_closure2, doCall, a.Fare, total",
    "FareSpec.groovy, a.FareSpec, $spock_feature_0_1, a.FareSpec, feature"
  })
  void madeUpNamesReadAsThePlaceWhereTheCodeWasWritten(
      String file, String type, String method, String writtenType, String written) {
    assertThat(SourceNames.of(type, method, file)).isEqualTo(new SourceNames(writtenType, written));
  }

  @ParameterizedTest
  @CsvSource({
    "a.Fare, lambda$total$0, true",
    "a.Fare, total$lambda$0, true",
    "a.Fare$total$2, invokeSuspend, true",
    "a.Fare, invoke, false",
    "a.Fare, total$default, false"
  })
  void aLambdaIsToldFromTheMethodAroundIt(String type, String method, boolean lambda) {
    assertThat(SourceNames.isLambda(type, method, "Fare.kt")).isEqualTo(lambda);
  }
}
