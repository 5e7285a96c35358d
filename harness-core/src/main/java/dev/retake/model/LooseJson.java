package dev.retake.model;

import dev.retake.input.Json;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A place in JSON that another program wrote. What is missing or mistyped reads as absent. */
record LooseJson(@Nullable Object value) {
  static LooseJson parse(String text) {
    try {
      return new LooseJson(Json.read(text));
    } catch (IllegalArgumentException e) {
      return new LooseJson(null);
    }
  }

  boolean present() {
    return value != null;
  }

  LooseJson get(String key) {
    return new LooseJson(value instanceof Map<?, ?> map ? map.get(key) : null);
  }

  LooseJson or(LooseJson other) {
    return present() ? this : other;
  }

  /** A list's items; any other value counts as a list of one. */
  List<LooseJson> items() {
    if (value instanceof List<?> list) {
      return list.stream().map(LooseJson::new).toList();
    }
    return present() ? List.of(this) : List.of();
  }

  LooseJson first() {
    return items().stream().findFirst().orElse(new LooseJson(null));
  }

  Map<String, Object> map() {
    Map<String, Object> copy = new LinkedHashMap<>();
    if (value instanceof Map<?, ?> map) {
      map.forEach((key, item) -> copy.put(key.toString(), item));
    }
    return copy;
  }

  String text() {
    return value == null ? "" : Json.text(value);
  }

  Optional<BigDecimal> decimal() {
    return value instanceof Number
        ? Optional.of(new BigDecimal(value.toString()))
        : Optional.empty();
  }

  /** Zero if this is no number. */
  long count() {
    return value instanceof Number number ? number.longValue() : 0;
  }
}
