package dev.retake.manual;

import dev.retake.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The README and the pages under docs/. */
final class Manual {
  static final Path README = Needs.projectRoot().resolve("README.md");
  static final Path DOCS = Needs.projectRoot().resolve("docs");

  private static final Pattern FENCED =
      Pattern.compile("(?ms)^ *(`{3,}|~{3,})(?<language>[^\\n]*)\\n(?<text>.*?)^ *\\1");

  private Manual() {}

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(DOCS)) {
      return Stream.concat(
              Stream.of(README), docs.filter(file -> file.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  static List<Example> examples() throws IOException {
    List<Example> found = new ArrayList<>();
    for (Path page : pages()) {
      String text = Files.readString(page).replace("\r\n", "\n");
      Matcher block = FENCED.matcher(text);
      while (block.find()) {
        int line = (int) text.substring(0, block.start()).lines().count() + 1;
        found.add(new Example(page, line, block.group("language"), block.group("text")));
      }
    }
    return found;
  }

  static List<Example> in(BlockKind kind) throws IOException {
    return examples().stream().filter(kind::matches).toList();
  }

  /** The first example that holds these words. */
  static Example showing(BlockKind kind, String words) throws IOException {
    return in(kind).stream()
        .filter(example -> example.text().contains(words))
        .findFirst()
        .orElseThrow(() -> new AssertionError("No " + kind + " example holds " + words));
  }
}
