package io.github.pafl.engine.internal.ranking.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pafl.engine.internal.support.Names;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EvidenceKindTest {
  @ParameterizedTest
  @EnumSource(EvidenceKind.class)
  void theManualAndTheSchemaNameIt(EvidenceKind kind) {
    assertThat(Path.of("../docs/reference/evidence.md"))
        .content(UTF_8)
        .contains("`" + Names.of(kind) + "`");
    assertThat(Path.of("../docs/ranking.schema.json"))
        .content(UTF_8)
        .contains('"' + Names.of(kind) + '"');
  }
}
