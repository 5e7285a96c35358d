package dev.retake.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds maps and lists from JSON, with exact decimals, noting each key's line if asked. */
final class TreeReader {
  static final int DEEPEST = 200;
  static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
          .build();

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
      member(object, key, path);
    }
    return object;
  }

  /** Reads the value of the key that the parser has just read. */
  void member(Map<String, Object> object, String key, String path) throws IOException {
    if (object.containsKey(key)) {
      throw Unreadable.repeatedKey(parser.currentTokenLocation().getLineNr(), key);
    }
    String child = note(path, key);
    parser.nextToken();
    object.put(key, value(child));
  }

  /** Reads the value whose first token the parser has just read. */
  @Nullable Object value(String path) throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> object(path);
      case START_ARRAY -> list(path);
      case VALUE_NULL -> null;
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> decimal();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      default -> parser.getText();
    };
  }

  private BigDecimal decimal() throws IOException {
    try {
      return parser.getDecimalValue();
    } catch (NumberFormatException e) {
      throw new Unreadable("a number is out of range. Put it in quotes.");
    }
  }

  private List<Object> list(String path) throws IOException {
    List<Object> list = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      list.add(value(note(path, list.size())));
    }
    return list;
  }

  private String note(String path, Object key) {
    if (lines == null) {
      return path;
    }
    String child = path + key + ".";
    lines.put(child, parser.currentTokenLocation().getLineNr());
    return child;
  }

  /** The parser's complaint, without its advice to programmers. */
  static String problem(JsonProcessingException e) {
    String message = String.valueOf(e.getOriginalMessage());
    return message.contains("nesting depth")
        ? "values are nested more than " + DEEPEST + " deep"
        : message.replaceAll(
            "(?s) ?\\((?:for \\w+ starting|start marker|not recognized).*|: enable `.*|, from `.*`",
            "");
  }
}
