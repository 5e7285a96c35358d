package dev.retake.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** CSV or TSV. Cells are text, and an empty cell is an absent field. */
final class TableRows implements RowParser {
  private static final int MOST_COLUMNS = 16_384;

  private final Source source;
  private final Header header;
  private final Cells cells;
  private List<String> names = List.of();
  private boolean padded;

  TableRows(Source source, BufferedReader text, Collection<String> columns) throws IOException {
    this.source = source;
    this.header = Header.find(text, source.ending().equals("csv") ? ",;\t|" : "\t,;|", columns);
    this.cells = new Cells(text, header.separator());
  }

  @Override
  public @Nullable Fields next() throws IOException {
    for (List<String> row = cells.next(); !row.isEmpty(); row = cells.next()) {
      if (line() == header.line()) {
        name(row);
      } else if (line() > header.line() && !isBlank(row) && !repeatsHeader(row)) {
        return new Fields(values(row), new Place(source, line(), header.separator()));
      }
    }
    return null;
  }

  private void name(List<String> row) throws Unreadable {
    names = row.stream().map(TableRows::trim).toList();
    padded = !names.equals(row);
    if (names.size() > MOST_COLUMNS) {
      throw new Unreadable("the table is past the limit of 16,384 columns. Remove some.");
    }
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      if (!name.isEmpty() && !seen.add(Names.fold(name))) {
        throw new Unreadable(
            "two columns are named \"" + Text.head(name, 60) + "\". Rename one of them.");
      }
    }
  }

  private Map<String, Object> values(List<String> row) throws Unreadable {
    Map<String, Object> values = new LinkedHashMap<>();
    for (int i = 0; i < Math.max(row.size(), names.size()); i++) {
      String name = i < names.size() ? names.get(i) : "";
      String cell = i < row.size() ? row.get(i) : "";
      if (!name.isEmpty()) {
        values.put(name, cell.isBlank() ? null : padded ? trim(cell) : cell);
      } else if (i > 0 && !cell.isBlank()) { // An unnamed first column is a data frame's index.
        throw new Unreadable(
            ("cell %d has no column name on line %d. Name the column, or put quotes around a cell"
                    + " that holds \"%s\".")
                .formatted(i + 1, header.line(), header.separator()));
      }
    }
    return values;
  }

  private boolean repeatsHeader(List<String> row) {
    return header.width() > 1
        && row.size() == names.size()
        && IntStream.range(0, row.size()).allMatch(i -> trim(row.get(i)).equals(names.get(i)));
  }

  private static boolean isBlank(List<String> row) {
    return row.stream().allMatch(String::isBlank);
  }

  private static String trim(String cell) {
    return cell.replace("\ufeff", "").strip();
  }

  @Override
  public int line() {
    return cells.line();
  }
}
