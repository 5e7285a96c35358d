package dev.retake.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows of text under a heading row. */
record TextTable(List<String> headings, List<List<String>> rows) {
  /** A column: its heading, and how an item fills its cell. */
  record Column<T>(String heading, Function<T, String> cell) {}

  static <T> TextTable of(List<T> items, List<Column<T>> columns) {
    return new TextTable(
        columns.stream().map(Column::heading).map(Figures::plain).toList(),
        items.stream()
            .map(
                item ->
                    columns.stream()
                        .map(column -> Figures.plain(column.cell().apply(item)))
                        .toList())
            .toList());
  }

  /** At most so many rows, and then one that counts the rest. */
  TextTable cut(int most) {
    if (rows.size() <= most) {
      return this;
    }
    List<String> rest = new ArrayList<>(Collections.nCopies(headings.size(), ""));
    rest.set(0, "and " + Figures.whole(rows.size() - most) + " more");
    return new TextTable(
        headings, Stream.concat(rows.stream().limit(most), Stream.of(rest)).toList());
  }

  /** Aligned for a console: the first column to the left, the others to the right. */
  @Override
  public String toString() {
    List<List<String>> all = Stream.concat(Stream.of(headings), rows.stream()).toList();
    int[] widths =
        IntStream.range(0, headings.size())
            .map(i -> all.stream().mapToInt(row -> row.get(i).length()).max().orElse(0))
            .toArray();
    StringBuilder text = new StringBuilder();
    for (List<String> row : all) {
      for (int i = 0; i < widths.length; i++) {
        String padding = " ".repeat(widths[i] - row.get(i).length());
        text.append(i == 0 ? row.get(i) + padding : "  " + padding + row.get(i));
      }
      text.append('\n');
    }
    return text.toString();
  }
}
