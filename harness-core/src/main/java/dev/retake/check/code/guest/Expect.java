package dev.retake.check.code.guest;

import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Cases for a Java test, which needs no import to use them. After a failure, the test goes on. */
public final class Expect {
  private Expect() {}

  /** A case that passes if the call's result is deeply equal to {@code expected}. */
  public static void equal(String label, @Nullable Object expected, Callable<?> actual) {
    Cases.begin(label);
    try {
      Object got = actual.call();
      if (Objects.deepEquals(expected, got)) {
        Cases.pass();
      } else {
        boolean alike = show(expected).equals(show(got));
        mismatch(alike ? typed(expected) : show(expected), alike ? typed(got) : show(got));
      }
    } catch (Throwable thrown) {
      Cases.threw(thrown);
    }
  }

  /** A case that passes if the call throws this type, or a subtype. */
  public static void thrown(String label, Class<? extends Throwable> type, Callable<?> call) {
    Cases.begin(label);
    try {
      mismatch(type.getName(), show(call.call()));
    } catch (Throwable thrown) {
      if (type.isInstance(thrown)) {
        Cases.pass();
      } else {
        Cases.threw(thrown);
      }
    }
  }

  private static void mismatch(String expected, String got) {
    Cases.fail("expected ".concat(expected).concat(" but got ").concat(got));
  }

  private static String typed(@Nullable Object value) {
    return value == null ? "null" : show(value) + " (" + value.getClass().getSimpleName() + ")";
  }

  private static String show(@Nullable Object value) {
    String listed = Arrays.deepToString(new Object[] {value});
    String text = Cases.cut(listed.substring(1, listed.length() - 1).replace("\n", "\\n"), 100);
    return value instanceof String ? "\"".concat(text).concat("\"") : text;
  }
}
