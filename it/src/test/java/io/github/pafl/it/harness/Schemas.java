package io.github.pafl.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;

/** The schemas that every report is checked against. */
enum Schemas {
  RANKING(
      SpecVersion.VersionFlag.V202012,
      () -> Files.newInputStream(Path.of("../docs/ranking.schema.json"))),
  SARIF(
      SpecVersion.VersionFlag.V7,
      () -> Schemas.class.getResourceAsStream("/schema/sarif-schema-2.1.0.json"));

  private final JsonSchema schema;

  Schemas(SpecVersion.VersionFlag version, Callable<InputStream> source) {
    schema = JsonSchemaFactory.getInstance(version).getSchema(Project.io(source));
    schema.initializeValidators();
  }

  JsonNode readValid(Path file) {
    JsonNode json = Project.io(() -> new ObjectMapper().readTree(file.toFile()));
    assertThat(schema.validate(json)).as("violations in %s", file).isEmpty();
    return json;
  }
}
