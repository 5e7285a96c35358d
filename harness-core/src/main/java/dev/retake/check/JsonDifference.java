package dev.retake.check;

import dev.retake.input.Json;
import dev.retake.input.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where two JSON values differ. It tells paths, and never values. */
final class JsonDifference {
  private static final int MOST_SHOWN = 5;

  private final boolean extraKeys;
  private final List<String> shown = new ArrayList<>();
  private int same;
  private int different;

  /** With {@code extraKeys}, the actual value's objects may have more keys than the expected. */
  JsonDifference(@Nullable Object expected, @Nullable Object actual, boolean extraKeys) {
    this.extraKeys = extraKeys;
    compare(expected, actual, "$");
  }

  boolean isEmpty() {
    return different == 0;
  }

  double shareAlike() {
    return isEmpty() ? 1 : (double) same / (same + different);
  }

  private void compare(@Nullable Object expected, @Nullable Object actual, String path) {
    if (expected instanceof Map<?, ?> want && actual instanceof Map<?, ?> got) {
      compareObjects(want, got, path);
    } else if (expected instanceof List<?> want && actual instanceof List<?> got) {
      for (int i = 0; i < Math.min(want.size(), got.size()); i++) {
        compare(want.get(i), got.get(i), path + "[" + i + "]");
      }
      if (want.size() != got.size()) {
        note(path, "has the wrong length", Math.abs(want.size() - got.size()));
      }
    } else if (alike(expected, actual)) {
      same++;
    } else {
      note(path, "differs", 1);
    }
  }

  private static boolean alike(@Nullable Object expected, @Nullable Object actual) {
    if (expected instanceof BigDecimal want && actual instanceof BigDecimal got) {
      return want.compareTo(got) == 0;
    }
    return Objects.equals(expected, actual);
  }

  private void compareObjects(Map<?, ?> expected, Map<?, ?> actual, String path) {
    expected.forEach(
        (key, value) -> {
          if (actual.containsKey(key)) {
            compare(value, actual.get(key), child(path, key));
          } else {
            note(child(path, key), "is missing", 1);
          }
        });
    for (Object key : actual.keySet()) {
      if (!extraKeys && !expected.containsKey(key)) {
        note(child(path, key), "is unexpected", 1);
      }
    }
  }

  private static String child(String path, Object key) {
    String name = Text.head(key.toString(), 40);
    boolean word = !name.isEmpty() && name.chars().allMatch(Character::isJavaIdentifierPart);
    return word ? path + "." + name : path + "[" + Json.write(name) + "]";
  }

  private void note(String path, String how, int count) {
    different += count;
    if (shown.size() < MOST_SHOWN) {
      shown.add(path + " " + how);
    }
  }

  @Override
  public String toString() {
    return String.join("; ", shown);
  }
}
