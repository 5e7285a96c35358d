package dev.retake.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One chart, as charts.js takes it.
 *
 * @param at the x values
 * @param labels names for the x values, if they aren't amounts
 * @param levels horizontal lines, each a series of one value
 */
record Chart(
    String title,
    String note,
    Kind kind,
    Axis x,
    Axis y,
    List<Double> at,
    List<String> labels,
    List<Series> series,
    List<Series> levels) {
  enum Kind {
    LINE,
    STEP,
    BARS,
    STACK
  }

  enum Unit {
    RATE,
    USD,
    WHOLE,
    DECIMAL
  }

  record Axis(String name, Unit unit) {
    static Axis whole(String name) {
      return new Axis(name, Unit.WHOLE);
    }
  }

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

  /** A chart with nothing drawn yet. */
  static Chart of(Kind kind, String title, String note) {
    Axis none = Axis.whole("");
    return new Chart(title, note, kind, none, none, List.of(), List.of(), List.of(), List.of());
  }

  Chart across(Axis axis, List<Double> values) {
    return new Chart(title, note, kind, axis, y, values, labels, series, levels);
  }

  /** With names along the x axis. */
  Chart across(String axis, List<String> names) {
    return new Chart(
        title, note, kind, Axis.whole(axis), y, range(1, names.size()), names, series, levels);
  }

  Chart showing(Axis axis, List<Series> lines) {
    return new Chart(title, note, kind, x, axis, at, labels, lines, levels);
  }

  Chart withLevels(List<Series> heights) {
    return new Chart(title, note, kind, x, y, at, labels, series, heights);
  }

  static String colour(int position) {
    return "c" + position % COLOURS;
  }

  /** The whole numbers from {@code first} to {@code last}. */
  static List<Double> range(int first, int last) {
    return IntStream.rangeClosed(first, last).asDoubleStream().boxed().toList();
  }
}
