package dev.retake.input;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;

/**
 * Builds maps and lists from YAML events, with anchors and merge keys. Scalars keep their spelling:
 * a YAML loader would turn 007 into 7 and "no" into false, which changes an expected value.
 */
final class YamlTree {
  private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,99})(\\.\\d{1,99})?");
  // To YAML these spaces are letters, so a key, an indent or a list's dash would become text.
  private static final Pattern HARD_SPACE =
      Pattern.compile("(?:[\\w-]++:|-)?[\\u00a0\\u2007\\u202f]");
  private static final String MERGE = "<<";

  private record Anchor(@Nullable Object value, long size, int height) {}

  private final Parser events;
  private final @Nullable Map<String, Integer> lines;
  private final Map<String, Anchor> anchors = new HashMap<>();
  // Both count aliases as if they were written out.
  private long size;
  private int deepest;
  private int keyLine;

  YamlTree(Parser events, @Nullable Map<String, Integer> lines) {
    this.events = events;
    this.lines = lines;
  }

  void startRow() {
    size = 0;
  }

  int nextLine() {
    return events.peekEvent().getStartMark().getLine() + 1;
  }

  /** Consumes the next event if it is of this kind. */
  boolean take(Event.ID kind) {
    return events.checkEvent(kind) && events.getEvent() != null;
  }

  String key() throws Unreadable {
    int line = nextLine();
    if (events.getEvent() instanceof ScalarEvent key) {
      keyLine = line;
      if (key.isPlain()) {
        requireOrdinarySpaces(key.getValue(), line);
      }
      size += key.getValue().length();
      return key.getValue();
    }
    throw new Unreadable(line, "a key must be plain text. Put text that starts with { in quotes.");
  }

  /** Reads the value of the key that was just read, on the given line. */
  void member(Map<String, Object> object, String key, int line, String path, int depth)
      throws Unreadable {
    if (object.containsKey(key)) {
      throw Unreadable.repeatedKey(line, key);
    }
    object.put(key, value(note(path, key, line), depth + 1));
  }

  /** Fills in what an object's merge key brings. */
  Map<String, Object> merged(Map<String, Object> object, int line) throws Unreadable {
    Object merge = object.remove(MERGE);
    for (Object part : merge instanceof List<?> all ? all : Stream.ofNullable(merge).toList()) {
      if (!(part instanceof Map<?, ?> defaults)) {
        throw new Unreadable(line, "\"<<\" must name an anchored set of \"key: value\" pairs.");
      }
      defaults.forEach(
          (key, value) -> {
            if (!object.containsKey(key.toString())) {
              object.put(key.toString(), value);
            }
          });
    }
    return object;
  }

  @Nullable Object value(String path, int depth) throws Unreadable {
    int line = nextLine();
    NodeEvent event = (NodeEvent) events.getEvent();
    if (event instanceof AliasEvent) {
      Anchor anchor = anchors.get(event.getAnchor());
      if (anchor == null) {
        throw new Unreadable(
            line, "no anchor has this name. Put text that starts with * in quotes.");
      }
      grow(anchor.size, depth + anchor.height, line);
      return anchor.value;
    }
    long sizeBefore = size;
    int deepestBefore = deepest;
    deepest = 0;
    grow(event instanceof ScalarEvent text ? text.getValue().length() + 1 : 1, depth, line);
    Object value =
        event instanceof ScalarEvent scalar
            ? scalar(scalar, line)
            : event.is(Event.ID.MappingStart) ? object(path, depth, line) : list(path, depth);
    if (event.getAnchor() != null) {
      anchors.put(event.getAnchor(), new Anchor(value, size - sizeBefore, deepest - depth));
    }
    deepest = Math.max(deepest, deepestBefore);
    return value;
  }

  private void grow(long characters, int depth, int line) throws Unreadable {
    size += characters;
    deepest = Math.max(deepest, depth);
    if (depth > TreeReader.DEEPEST) {
      throw Unreadable.tooDeep(line);
    }
    if (size > BoundedReader.LONGEST_ROW) {
      throw new Unreadable(line, "aliases make this row too large. Use fewer of them.");
    }
  }

  private Map<String, Object> object(String path, int depth, int start) throws Unreadable {
    Map<String, Object> object = new LinkedHashMap<>();
    while (!take(Event.ID.MappingEnd)) {
      int line = nextLine();
      member(object, key(), line, path, depth);
    }
    return merged(object, start);
  }

  private List<Object> list(String path, int depth) throws Unreadable {
    List<Object> list = new ArrayList<>();
    while (!take(Event.ID.SequenceEnd)) {
      list.add(value(note(path, list.size(), nextLine()), depth + 1));
    }
    return list;
  }

  private @Nullable Object scalar(ScalarEvent event, int line) throws Unreadable {
    String text = event.getValue();
    String tag = event.getTag();
    if (tag != null && !tag.startsWith("tag:yaml.org,2002:")) {
      throw new Unreadable(line, "YAML tags are not read. Put text that starts with ! in quotes.");
    }
    if (!event.isPlain() || (tag != null && tag.endsWith(":str"))) {
      return text;
    }
    if (line != keyLine) {
      requireOrdinarySpaces(text, line);
    }
    return switch (text) {
      case "", "~", "null" -> null;
      case "true", "false" -> Boolean.valueOf(text);
      default -> NUMBER.matcher(text).matches() ? new BigDecimal(text) : text;
    };
  }

  /** For unquoted text that stands where a key could. */
  static void requireOrdinarySpaces(String text, int line) throws Unreadable {
    if (HARD_SPACE.matcher(text).lookingAt()) {
      throw new Unreadable(
          line,
          "this line has a non-breaking space where YAML needs an ordinary one, as text copied from"
              + " a web page can. Replace it, or put text that is meant to have it in quotes.");
    }
  }

  private String note(String path, Object key, int line) {
    if (lines == null) {
      return path;
    }
    String child = path + key + ".";
    lines.put(child, line);
    return child;
  }
}
