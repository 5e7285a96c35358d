package dev.retake.manual;

import dev.retake.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One fenced block of the README or a page under docs/. */
record Example(Path page, int line, String language, String text) {
  private static final Pattern FENCED = Pattern.compile("(?ms)^ *```(\\w*)\\n(.*?)^ *```");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Needs.projectRoot().resolve("docs"))) {
      return Stream.concat(
              Stream.of(Needs.projectRoot().resolve("README.md")),
              docs.filter(file -> file.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  static List<Example> all() throws IOException {
    List<Example> found = new ArrayList<>();
    for (Path page : pages()) {
      String text = Files.readString(page).replace("\r\n", "\n");
      FENCED
          .matcher(text)
          .results()
          .forEach(
              block ->
                  found.add(
                      new Example(
                          page,
                          (int) text.substring(0, block.start()).lines().count() + 1,
                          block.group(1),
                          block.group(2))));
    }
    return found;
  }

  static List<Example> in(String... languages) throws IOException {
    return all().stream().filter(example -> List.of(languages).contains(example.language)).toList();
  }

  @Override
  public String toString() {
    return page.getFileName() + ":" + line;
  }
}
