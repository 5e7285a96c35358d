package dev.retake.check;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import com.networknt.schema.path.PathType;
import dev.retake.input.Json;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A compiled JSON Schema. It can refer only to itself and to the standard meta-schemas. */
final class JsonSchema {
  private static final String DRAFT = "https://json-schema.org/draft/2020-12/schema";
  // The library carries the meta-schemas, and with fetching off it opens no connection for them.
  private static final Pattern META_SCHEMA =
      Pattern.compile("(https?://json-schema\\.org/|classpath:)draft[-/][\\w/-]+#?");
  private static final Set<String> STATE_THE_VALUE = Set.of("const", "enum");
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(
          SpecificationVersion.DRAFT_2020_12,
          registry ->
              registry
                  .schemaLoader(
                      loader ->
                          loader
                              .fetchRemoteResources(false)
                              .allow(iri -> META_SCHEMA.matcher(iri.toString()).matches()))
                  .schemaRegistryConfig(
                      SchemaRegistryConfig.builder()
                          .locale(Locale.ENGLISH)
                          .pathType(PathType.JSON_PATH)
                          .formatAssertionsEnabled(true)
                          .build()));

  private final Schema schema;

  /** Throws IllegalArgumentException if the value is not a usable schema. */
  JsonSchema(@Nullable Object value) {
    String text = Json.write(value);
    String draft =
        value instanceof Map<?, ?> map && map.get("$schema") instanceof String s ? s : DRAFT;
    Optional<String> fault;
    try {
      Schema meta = REGISTRY.getSchema(SchemaLocation.of(draft));
      fault = meta.validate(text, InputFormat.JSON).stream().map(Object::toString).findFirst();
      schema = fault.isEmpty() ? REGISTRY.getSchema(text) : meta;
      schema.initializeValidators();
    } catch (RuntimeException e) {
      throw new IllegalArgumentException(
          "the schema can't be used, and nothing outside it is ever fetched: " + e.getMessage(), e);
    }
    if (fault.isPresent()) {
      throw new IllegalArgumentException("the schema is not valid: " + fault.get());
    }
  }

  /** Each broken rule, with its path. */
  List<String> violations(@Nullable Object value) {
    return schema.validate(Json.write(value), InputFormat.JSON).stream()
        .map(
            error ->
                error.getInstanceLocation()
                    + ": "
                    + (STATE_THE_VALUE.contains(String.valueOf(error.getKeyword()))
                        ? "is not an allowed value"
                        : error.getMessage()))
        .distinct()
        .toList();
  }
}
