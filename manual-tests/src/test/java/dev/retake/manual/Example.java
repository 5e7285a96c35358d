package dev.retake.manual;

import static java.util.function.Predicate.not;

import java.nio.file.Path;
import java.util.List;

/** One fenced block of a page. */
record Example(Path page, int line, String language, String text) {
  /** A shell block's commands, without their comments. */
  List<String> commands() {
    return text.replace("\\\n", " ")
        .lines()
        .map(command -> command.replaceFirst("(^|\\s)#.*", "").strip())
        .filter(not(String::isEmpty))
        .toList();
  }

  @Override
  public String toString() {
    return page.getFileName() + ":" + line;
  }
}
