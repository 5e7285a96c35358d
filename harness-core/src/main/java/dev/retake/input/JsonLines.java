package dev.retake.input;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One object a line. Each line is parsed alone, so that a fault is reported where it is. */
final class JsonLines implements RowParser {
  private final Source source;
  private final BufferedReader text;
  private int line;

  JsonLines(Source source, BufferedReader text) {
    this.source = source;
    this.text = text;
  }

  @Override
  public @Nullable Fields next() throws IOException {
    while (true) {
      line++;
      String row = text.readLine();
      if (row == null) {
        return null;
      }
      // Files that were joined end to end have byte order marks in the middle.
      String json = row.startsWith("\ufeff") ? row.substring(1) : row;
      if (!json.isBlank()) {
        return new Fields(parse(json), new Place(source, line, null));
      }
    }
  }

  private Map<String, Object> parse(String json) throws Unreadable {
    try (JsonParser parser = TreeReader.JSON.createParser(json)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw broken("it is not an object");
      }
      Map<String, Object> row = new TreeReader(parser, null).object("");
      if (parser.nextToken() != null) {
        throw broken("more follows the object");
      }
      return row;
    } catch (JsonProcessingException e) {
      throw broken(TreeReader.problem(e));
    } catch (IOException e) {
      throw new Unreadable(String.valueOf(e.getMessage()));
    }
  }

  private Unreadable broken(String problem) {
    return new Unreadable(
        "broken line: "
            + problem
            + ". Each line must be one whole JSON object"
            + (line == 1 ? "; name the file .json if it is one document." : "."));
  }

  @Override
  public int line() {
    return line;
  }
}
