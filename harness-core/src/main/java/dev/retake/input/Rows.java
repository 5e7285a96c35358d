package dev.retake.input;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Reads the objects of a JSONL, JSON, YAML, CSV or TSV source one at a time. */
public final class Rows implements AutoCloseable {
  private final Source source;
  private @Nullable BoundedReader text;
  private @Nullable RowParser parser;

  private Rows(Source source) {
    this.source = source;
  }

  public static void forEach(Source source, Consumer<Fields> action) {
    try (Rows rows = open(source, List.of())) {
      for (Fields row = rows.next(); row != null; row = rows.next()) {
        action.accept(row);
      }
    }
  }

  /** The columns, if they are unusual ones, help to tell a table's header from its title. */
  public static Rows open(Source source, Collection<String> columns) {
    return new Rows(source).start(false, columns);
  }

  /** Reads a source's one document, and keeps the line of every key. */
  static Fields readSettings(Source source) {
    try (Rows rows = new Rows(source).start(true, List.of())) {
      Fields settings = rows.next();
      if (settings == null) {
        throw new BadInputException(
            source.name() + ":1: the file is empty. Add \"key: value\" settings.");
      }
      Fields second = rows.next();
      if (second != null) {
        throw second.error("a second document starts here. Join the two, or remove one.");
      }
      return settings;
    }
  }

  private Rows start(boolean settings, Collection<String> columns) {
    String ending = source.ending();
    if (ending.matches("xlsx?|ods|numbers|parquet|arrow|zip")) {
      throw new BadInputException(
          source.name() + ": ." + ending + " files are not read. Save it as CSV or JSONL.");
    }
    boolean yaml = settings ? !ending.equals("json") : ending.matches("ya?ml");
    try {
      text =
          new BoundedReader(
              source.open(), yaml ? YamlDocuments.LONGEST_ROW : BoundedReader.LONGEST_ROW);
      BufferedReader buffered = new BufferedReader(text);
      parser =
          yaml
              ? new YamlDocuments(source, buffered, settings)
              : switch (ending) {
                case "json" -> new JsonDocuments(source, buffered, settings);
                case "jsonl", "ndjson" -> new JsonLines(source, buffered);
                case "csv", "tsv" -> new TableRows(source, buffered, columns);
                default ->
                    Header.peek(buffered).matches("(?s)\\s*[\\[{].*")
                        ? new JsonDocuments(source, buffered, false)
                        : new TableRows(source, buffered, columns);
              };
      return this;
    } catch (IOException e) {
      throw refusal(e);
    }
  }

  /** The next row, or null at the end. The end and any error close the source. */
  public @Nullable Fields next() {
    if (text == null || parser == null) {
      return null;
    }
    try {
      text.startRow();
      Fields row = parser.next();
      if (row == null) {
        close();
      }
      return row;
    } catch (IOException e) {
      throw refusal(e);
    }
  }

  private BadInputException refusal(IOException e) {
    close();
    if (e instanceof Unreadable fault) {
      int line = fault.line(parser == null ? 1 : parser.line());
      return new BadInputException(source.name() + ":" + line + ": " + e.getMessage());
    }
    String problem = "can't be read: " + e.getMessage();
    if (e instanceof CharacterCodingException) {
      problem = "is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, as \"CSV UTF-8\")";
    } else if (e instanceof ZipException || e instanceof EOFException) {
      problem = "is not whole gzip data. Fetch it again, or drop .gz from its name";
    } else if (e instanceof AccessDeniedException) {
      problem = "may not be read by this user. Check its permissions";
    } else if (e instanceof NoSuchFileException) {
      problem = "was removed while it was in use. Restore it";
    }
    return new BadInputException(source.name() + ": the file " + problem + ".");
  }

  @Override
  public void close() {
    try {
      if (text != null) {
        text.close();
      }
    } catch (IOException e) {
      // Nothing was written, so nothing is lost.
    } finally {
      text = null;
    }
  }
}
