package dev.retake.sets.repair;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One problem in the feedback of {@code java-tests}: its line there, and what it shows. */
record Failure(String evidence, FailureKind kind) {
  private static final Pattern MISMATCH = Pattern.compile(": expected (.*) but got (.*)");
  private static final Pattern EMPTY_ARGUMENT = Pattern.compile("(\\[]|\"\").*: threw ");
  private static final Pattern LINE = Pattern.compile("on line (\\d{1,9}) of the answer");
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(E-?\\d+)?");

  /** Wrapped ints land anywhere in their range, and so nearly always beyond this. */
  private static final double HUGE = 1e8;

  static List<Failure> in(String feedback) {
    return feedback
        .lines()
        .flatMap(line -> kindOf(line).map(s -> new Failure(line, s)).stream())
        .toList();
  }

  /** The line of the answer that the check blames. */
  static OptionalInt lineIn(String evidence) {
    Matcher line = LINE.matcher(evidence);
    return line.find() ? OptionalInt.of(Integer.parseInt(line.group(1))) : OptionalInt.empty();
  }

  private static Optional<FailureKind> kindOf(String line) {
    if (line.startsWith("Compile error")) {
      return Optional.of(FailureKind.COMPILE_ERROR);
    } else if (line.startsWith("Timed out")) {
      return Optional.of(FailureKind.TIMEOUT);
    } else if (line.contains(": threw ")) {
      return Optional.of(ofException(line));
    }
    Matcher values = MISMATCH.matcher(line);
    return values.find()
        ? Optional.of(ofValues(values.group(1), values.group(2)))
        : Optional.empty();
  }

  private static FailureKind ofException(String line) {
    if (line.contains("NullPointerException")) {
      return FailureKind.NULL;
    } else if (line.contains("by zero")) {
      return FailureKind.ZERO_DIVISOR;
    } else if (EMPTY_ARGUMENT.matcher(line).find()) {
      return FailureKind.EMPTY_INPUT;
    }
    return line.contains("OutOfBounds") ? FailureKind.OUT_OF_BOUNDS : FailureKind.EXCEPTION;
  }

  private static FailureKind ofValues(String expected, String actual) {
    if (expected.matches("true|false")) {
      return FailureKind.WRONG_BOOLEAN;
    } else if (NUMBER.matcher(expected).matches() && NUMBER.matcher(actual).matches()) {
      return ofNumbers(Double.parseDouble(expected), Double.parseDouble(actual));
    } else if (expected.length() != actual.length()) {
      return FailureKind.WRONG_LENGTH;
    }
    return Arrays.equals(expected.chars().sorted().toArray(), actual.chars().sorted().toArray())
        ? FailureKind.WRONG_ORDER
        : FailureKind.WRONG_CONTENT;
  }

  private static FailureKind ofNumbers(double expected, double actual) {
    double gap = Math.abs(expected - actual);
    if (gap > HUGE) {
      return FailureKind.OVERFLOW;
    } else if (gap < 1) {
      return FailureKind.LOST_FRACTION;
    }
    return gap == 1 ? FailureKind.OFF_BY_ONE : FailureKind.WRONG_NUMBER;
  }
}
