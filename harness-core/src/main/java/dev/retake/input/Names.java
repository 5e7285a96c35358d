package dev.retake.input;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Names of fields and settings. When looked up, "Must Pass", "must_pass" and "mustPass" are one.
 */
public final class Names {
  private Names() {}

  /** The name in lower case, without spaces, underscores and hyphens. */
  public static String fold(String name) {
    StringBuilder folded = new StringBuilder(name.length());
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c != '_' && c != '-' && !Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
        folded.append(Character.toLowerCase(c));
      }
    }
    return folded.toString();
  }

  /** The value under this name, however the map spells it. */
  public static @Nullable Object find(Map<String, Object> values, String name) {
    Object value = values.get(name);
    if (value != null || name.isEmpty()) {
      return value;
    }
    for (Map.Entry<String, Object> entry : values.entrySet()) {
      String key = entry.getKey();
      if (key.regionMatches(true, 0, name, 0, 1) && fold(key).equals(fold(name))) {
        return entry.getValue();
      }
    }
    return null;
  }

  /** The names, in order, that have different values in the two maps or are in only one. */
  public static List<String> differing(Map<?, ?> one, Map<?, ?> other) {
    return Stream.concat(one.keySet().stream(), other.keySet().stream())
        .filter(name -> !Objects.equals(one.get(name), other.get(name)))
        .map(String::valueOf)
        .distinct()
        .sorted()
        .toList();
  }
}
