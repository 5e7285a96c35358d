package dev.retake.input;

import java.io.IOException;

/** A fault in a file, worded for its user. {@link Rows} adds the file's name. */
final class Unreadable extends IOException {
  private static final long serialVersionUID = 1;

  private final int line;

  /** A fault at the row that is being read. */
  Unreadable(String message) {
    this(0, message);
  }

  Unreadable(int line, String message) {
    super(message);
    this.line = line;
  }

  static Unreadable notARow(int line) {
    return new Unreadable(line, "expected an object with named fields, such as {\"id\": \"a\"}.");
  }

  static Unreadable repeatedKey(int line, String key) {
    return new Unreadable(
        line, "the key \"" + Text.head(key, 60) + "\" is given twice. Remove one of them.");
  }

  static Unreadable tooDeep(int line) {
    return new Unreadable(
        line, "values are nested more than " + TreeReader.DEEPEST + " deep. Flatten them.");
  }

  int line(int fallback) {
    return line > 0 ? line : fallback;
  }
}
