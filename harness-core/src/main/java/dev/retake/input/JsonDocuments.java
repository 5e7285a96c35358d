package dev.retake.input;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.Reader;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON that holds objects: alone, one after another, in a list, or listed under "tasks". */
final class JsonDocuments implements RowParser {
  private final Source source;
  private final JsonParser parser;
  private final boolean settings;
  private int line = 1;

  JsonDocuments(Source source, Reader text, boolean settings) throws IOException {
    this.source = source;
    this.parser = TreeReader.JSON.createParser(text);
    this.settings = settings;
  }

  @Override
  public @Nullable Fields next() throws IOException {
    try {
      return read();
    } catch (JsonProcessingException e) {
      int at = (e.getLocation() == null ? parser.currentLocation() : e.getLocation()).getLineNr();
      throw new Unreadable(at, "broken JSON: " + TreeReader.problem(e) + ".");
    }
  }

  private @Nullable Fields read() throws IOException {
    boolean inList = parser.getParsingContext().inArray();
    for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
      line = parser.currentTokenLocation().getLineNr();
      if (token == JsonToken.START_OBJECT) {
        Fields row = row(!inList && !settings);
        if (row != null) {
          return row;
        }
      } else if (token == JsonToken.FIELD_NAME) {
        RowParser.requireCaption(parser.currentName(), line);
        parser.nextToken();
        parser.skipChildren();
      } else if (token.isScalarValue() || (token.isStructStart() && (inList || settings))) {
        throw Unreadable.notARow(line);
      }
      inList = parser.getParsingContext().inArray();
    }
    return null;
  }

  /** Null if the object proves to be a wrapper, whose list is then open. */
  private @Nullable Fields row(boolean mayWrap) throws IOException {
    Map<String, Integer> lines = settings ? new HashMap<>() : null;
    TreeReader tree = new TreeReader(parser, lines);
    Map<String, Object> row = new LinkedHashMap<>();
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      if (!mayWrap || !key.equals(LIST_KEY) || !CAPTIONS.containsAll(row.keySet())) {
        tree.member(row, key, "");
      } else if (parser.nextToken() == JsonToken.START_ARRAY) {
        return null;
      } else {
        row.put(key, tree.value(""));
      }
    }
    return new Fields(row, new Place(source, line, lines));
  }

  @Override
  public int line() {
    return line;
  }
}
