package dev.retake.model;

import dev.retake.input.Json;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A place in JSON that another program wrote. What is missing or mistyped reads as absent. */
record Node(@Nullable Object value) {
  static Node parse(String text) {
    try {
      return new Node(Json.read(text));
    } catch (IllegalArgumentException e) {
      return new Node(null);
    }
  }

  boolean present() {
    return value != null;
  }

  Node get(String key) {
    return new Node(value instanceof Map<?, ?> map ? map.get(key) : null);
  }

  Node or(Node other) {
    return present() ? this : other;
  }

  /** A list's items; any other value counts as a list of one. */
  List<Node> items() {
    if (value instanceof List<?> list) {
      return list.stream().map(Node::new).toList();
    }
    return present() ? List.of(this) : List.of();
  }

  Node first() {
    return items().stream().findFirst().orElse(new Node(null));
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
