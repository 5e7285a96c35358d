package dev.retake.input;

import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the rows of one format. */
interface RowParser {
  /** The key that may hold a document's list of rows. */
  String LIST_KEY = "tasks";

  /** What may stand beside {@link #LIST_KEY}, as it says nothing about the rows. */
  Set<String> CAPTIONS = Set.of("name", "title", "description", "version", "$schema");

  /** The next row, or null at the end. */
  @Nullable Fields next() throws IOException;

  /** The line on which the row that is being read began. */
  int line();

  static void requireCaption(String key, int line) throws Unreadable {
    if (!CAPTIONS.contains(key)) {
      throw new Unreadable(
          line,
          "\"%s\" stands beside \"tasks\", where it has no effect. Move it into each task."
              .formatted(Text.head(key, 60)));
    }
  }
}
