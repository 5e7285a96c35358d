package dev.retake.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.input.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PagesTest {
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

  static List<Path> pages() throws IOException {
    return Example.pages();
  }

  static List<Example> json() throws IOException {
    return Example.in("json");
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadSomewhere(Path page) throws IOException {
    Matcher link = LINK.matcher(Files.readString(page));
    while (link.find()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (link.group(2) != null) {
        assertThat(
                Files.readAllLines(target).stream()
                    .filter(line -> line.startsWith("#"))
                    .map(PagesTest::anchor))
            .contains(link.group(2));
      }
    }
  }

  private static String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").strip().replace(' ', '-');
  }

  @Test
  void theReadmeLeadsToEveryPage() throws IOException {
    List<Path> pages = pages();

    assertThat(Files.readString(pages.get(0)))
        .contains(pages.stream().skip(1).map(page -> "docs/" + page.getFileName()).toList());
  }

  @ParameterizedTest
  @MethodSource("json")
  void jsonExamplesAreWellFormed(Example example) {
    // A line that begins with a brace begins another object, as in a JSONL file.
    assertThat(Pattern.compile("\n(?=\\{)").splitAsStream(example.text()).map(Json::readStrictly))
        .hasOnlyElementsOfType(Map.class);
  }

  @Test
  void everyBlockNamesItsLanguageSoThatNoneEscapesThese() throws IOException {
    assertThat(Example.all()).allMatch(example -> !example.language().isEmpty());
  }
}
