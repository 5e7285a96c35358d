package dev.retake.input;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Builds maps and lists from a parser, keeping scalars as typed and noting each key's line. */
final class TreeReader {
  private static final Pattern JSON_NUMBER =
      Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d{1,9})?");

  private final JsonParser parser;
  private final @Nullable Map<String, Integer> lines;

  TreeReader(JsonParser parser, @Nullable Map<String, Integer> lines) {
    this.parser = parser;
    this.lines = lines;
  }

  /** Reads the object that the parser has just opened. */
  Map<String, Object> object(String path) throws IOException {
    Map<String, Object> object = new LinkedHashMap<>();
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      if (object.containsKey(key)) {
        throw new JsonParseException(parser, "the key \"" + key + "\" is given twice");
      }
      String child = note(path, key);
      parser.nextToken();
      object.put(key, value(child));
    }
    return object;
  }

  private List<Object> list(String path) throws IOException {
    List<Object> list = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      list.add(value(note(path, list.size())));
    }
    return list;
  }

  private @Nullable Object value(String path) throws IOException {
    String text = parser.getText();
    return switch (parser.currentToken()) {
      case START_OBJECT -> object(path);
      case START_ARRAY -> list(path);
      case VALUE_NULL -> null;
      // YAML would turn 007 into 7 and "no" into false, which changes an expected value.
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
          JSON_NUMBER.matcher(text).matches() ? new BigDecimal(text) : text;
      case VALUE_TRUE, VALUE_FALSE ->
          text.equals("true") || text.equals("false") ? Boolean.valueOf(text) : text;
      default -> text;
    };
  }

  private String note(String path, Object key) {
    if (lines == null) {
      return path;
    }
    String child = path + key + ".";
    lines.put(child, parser.currentTokenLocation().getLineNr());
    return child;
  }
}
