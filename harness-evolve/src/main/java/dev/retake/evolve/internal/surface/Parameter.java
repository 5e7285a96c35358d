package dev.retake.evolve.internal.surface;

import java.math.BigDecimal;

/**
 * A number that the learner may tune, and its range.
 *
 * @param whole whether it must be a whole number
 */
public record Parameter(String name, BigDecimal min, BigDecimal max, boolean whole) {
  public Parameter {
    if (!name.matches("[A-Za-z][\\w.-]*")) {
      throw new IllegalArgumentException(
          "a parameter's name has letters, digits, dots and dashes, but was \"" + name + "\"");
    }
    if (min.compareTo(max) > 0) {
      throw new IllegalArgumentException(
          "min must not be above max, but they were " + min + " and " + max);
    }
  }

  public boolean allows(String number) {
    if (!number.matches("-?\\d{1,30}(\\.\\d{1,30})?")) {
      return false;
    }
    var value = new BigDecimal(number);
    return value.compareTo(min) >= 0
        && value.compareTo(max) <= 0
        && (!whole || value.stripTrailingZeros().scale() <= 0);
  }

  @Override
  public String toString() {
    return "%s, a %snumber from %s to %s"
        .formatted(name, whole ? "whole " : "", min.toPlainString(), max.toPlainString());
  }
}
