package dev.retake.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Where a table's column names stand, below any title rows, and what separates them.
 *
 * @param known how many of its names are ones that the caller looks for
 */
record Header(int line, char separator, int known, int width) {
  private static final int SEARCHED_CHARACTERS = 1 << 16;
  private static final int SEARCHED_ROWS = 30;
  private static final Set<String> USUAL =
      Set.of("id", "taskid", "task", "input", "prompt", "question", "expected", "answer", "passed");

  // One known name may be a title's by chance, but two make a header.
  private static final Comparator<Header> LIKELIEST =
      Comparator.<Header>comparingInt(header -> -Math.min(header.known, 2))
          .thenComparing(header -> header.width < 2 && header.known == 0)
          .thenComparingInt(Header::line)
          .thenComparingInt(header -> -header.width);

  /** Looks at the start of the text, and leaves it unread. */
  static Header find(BufferedReader text, String separators, Collection<String> columns)
      throws IOException {
    String start = peek(text);
    Set<String> wanted = new HashSet<>(USUAL);
    columns.forEach(column -> wanted.add(Names.fold(column)));
    List<Header> candidates = new ArrayList<>();
    for (int i = 0; i < separators.length(); i++) {
      collect(start, separators.charAt(i), wanted, candidates);
    }
    return candidates.stream().min(LIKELIEST).orElse(new Header(1, separators.charAt(0), 0, 0));
  }

  static String peek(BufferedReader text) throws IOException {
    char[] start = new char[SEARCHED_CHARACTERS];
    text.mark(start.length + 1);
    int length = 0;
    for (int count = 0; count >= 0 && length < start.length; ) {
      count = text.read(start, length, start.length - length);
      length += Math.max(count, 0);
    }
    text.reset();
    return new String(start, 0, length);
  }

  private static void collect(String start, char separator, Set<String> wanted, List<Header> into)
      throws IOException {
    Cells cells = new Cells(new StringReader(start), separator);
    try {
      for (int row = 0; row < SEARCHED_ROWS; row++) {
        List<String> names = cells.next().stream().filter(cell -> !cell.isBlank()).toList();
        long known = names.stream().map(Names::fold).distinct().filter(wanted::contains).count();
        if (!names.isEmpty()) {
          into.add(new Header(cells.line(), separator, (int) known, names.size()));
        }
      }
    } catch (Unreadable e) {
      // The separator is another, or the sample ends inside a cell: the rows so far must do.
    }
  }
}
