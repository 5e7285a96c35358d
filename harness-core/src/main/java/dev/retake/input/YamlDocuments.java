package dev.retake.input;

import java.io.IOException;
import java.io.Reader;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/** YAML documents that each hold an object, a list of them, or such a list under "tasks". */
final class YamlDocuments implements RowParser {
  // The scanner's time grows with the square of a token's length.
  static final int LONGEST_ROW = 1_000_000;

  private final Source source;
  private final Parser events;
  private final YamlTree tree;
  private final @Nullable Map<String, Integer> lines;
  private boolean inList;
  private boolean inWrapper;
  private int line = 1;

  YamlDocuments(Source source, Reader text, boolean settings) {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    this.source = source;
    this.events = new ParserImpl(new StreamReader(text), options);
    this.lines = settings ? new HashMap<>() : null;
    this.tree = new YamlTree(events, lines);
  }

  @Override
  public @Nullable Fields next() throws IOException {
    try {
      Fields row = null;
      while (row == null && !events.checkEvent(Event.ID.StreamEnd)) {
        line = tree.nextLine();
        tree.startRow();
        row = inList ? item() : inWrapper ? caption() : root();
      }
      return row;
    } catch (MarkedYAMLException e) {
      throw broken(e);
    } catch (YAMLException e) {
      throw e.getCause() instanceof IOException cause
          ? cause
          : new Unreadable("broken YAML: " + e.getMessage() + ".");
    }
  }

  private static Unreadable broken(MarkedYAMLException e) throws Unreadable {
    // An unclosed quote or a key without its colon is noticed only further on.
    boolean scanning = String.valueOf(e.getContext()).startsWith("while scanning");
    Mark mark = scanning && e.getContextMark() != null ? e.getContextMark() : e.getProblemMark();
    int at = mark.getLine() + 1;
    YamlTree.requireOrdinarySpaces(mark.get_snippet(0, 1000).replaceFirst("^( *- )* *", ""), at);
    return new Unreadable(
        at,
        "broken YAML: %s. Indent with spaces, close each quote, and quote text that has \": \"."
            .formatted(e.getProblem()));
  }

  private @Nullable Fields item() throws Unreadable {
    inList = !tree.take(Event.ID.SequenceEnd);
    return inList ? asRow(tree.value("", 1)) : null;
  }

  private @Nullable Fields caption() throws Unreadable {
    inWrapper = !tree.take(Event.ID.MappingEnd);
    if (inWrapper) {
      RowParser.requireCaption(tree.key(), line);
      tree.value("", 1);
    }
    return null;
  }

  private @Nullable Fields root() throws Unreadable {
    if (tree.take(Event.ID.StreamStart)
        || tree.take(Event.ID.DocumentStart)
        || tree.take(Event.ID.DocumentEnd)) {
      return null;
    }
    boolean settings = lines != null;
    inList = !settings && tree.take(Event.ID.SequenceStart);
    if (inList) {
      return null;
    }
    if (settings || !tree.take(Event.ID.MappingStart)) {
      return asRow(tree.value("", 0));
    }
    Map<String, Object> row = new LinkedHashMap<>();
    while (!tree.take(Event.ID.MappingEnd)) {
      int at = tree.nextLine();
      String key = tree.key();
      boolean wraps = key.equals(LIST_KEY) && CAPTIONS.containsAll(row.keySet());
      if (wraps && tree.take(Event.ID.SequenceStart)) {
        inList = true;
        inWrapper = true;
        return null;
      }
      tree.member(row, key, at, "", 0);
    }
    return asRow(tree.merged(row, line));
  }

  private @Nullable Fields asRow(@Nullable Object value) throws Unreadable {
    if (value instanceof Map<?, ?> map) {
      return new Fields(Fields.named(map), new Place(source, line, lines));
    }
    if (value != null) {
      throw Unreadable.notARow(line);
    }
    return null;
  }

  @Override
  public int line() {
    return line;
  }
}
