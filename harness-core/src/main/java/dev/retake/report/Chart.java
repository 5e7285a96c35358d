package dev.retake.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One chart, as charts.js takes it.
 *
 * @param kind "line", "step", "bars" or "stack"
 * @param labels names for the x values, if they aren't amounts
 * @param levels horizontal lines, each a series of one value
 */
record Chart(
    String title,
    String note,
    String kind,
    Axis x,
    Axis y,
    List<Double> at,
    List<String> labels,
    List<Series> series,
    List<Series> levels) {
  /** The unit is "rate", "usd", "whole" or "decimal". */
  record Axis(String name, String unit) {}

  /** The colour is the name of a CSS variable. A null value is a gap. */
  record Series(String name, String colour, List<@Nullable Double> values) {
    static Series of(String name, String colour, int length, IntFunction<@Nullable Double> value) {
      List<@Nullable Double> values = new ArrayList<>(length);
      for (int i = 0; i < length; i++) {
        values.add(value.apply(i));
      }
      return new Series(name, colour, values);
    }
  }

  static final int COLOURS = 8;

  static String colour(int position) {
    return "c" + position % COLOURS;
  }

  /** The whole numbers from {@code first} to {@code last}. */
  static List<Double> range(int first, int last) {
    return IntStream.rangeClosed(first, last).asDoubleStream().boxed().toList();
  }
}
