package dev.retake.input;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;

/** The records of separated text, each with the line that it starts on. */
final class Cells {
  private static final CsvFactory CSV = new CsvFactory();

  private final JsonParser parser;
  private int line;
  private int nextLine = 1;

  Cells(Reader text, char separator) throws IOException {
    parser = CSV.createParser(text);
    parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
  }

  /** Empty at the end; a blank line has one empty cell. */
  List<String> next() throws IOException {
    line = nextLine++;
    List<String> cells = new ArrayList<>();
    try {
      JsonToken token = parser.nextToken();
      for (; token != null && token != JsonToken.END_ARRAY; token = parser.nextToken()) {
        if (token.isScalarValue()) {
          String cell = parser.getText().replace("\r\n", "\n").replace('\r', '\n');
          for (int at = cell.indexOf('\n'); at >= 0; at = cell.indexOf('\n', at + 1)) {
            nextLine++;
          }
          cells.add(cell);
        }
      }
      return token != null && cells.isEmpty() ? List.of("") : cells;
    } catch (JsonProcessingException e) {
      throw new Unreadable(
          "a quoted cell does not end properly. Close it, and double each quote inside it.");
    }
  }

  int line() {
    return line;
  }
}
