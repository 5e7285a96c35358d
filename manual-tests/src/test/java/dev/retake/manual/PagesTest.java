package dev.retake.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PagesTest {
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

  static List<Path> pages() throws IOException {
    return Manual.pages();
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

  @Test
  void everyBlockIsCheckedOrListedAsNotRun() throws IOException {
    assertThat(Manual.examples())
        .filteredOn(
            example -> Stream.of(BlockKind.values()).noneMatch(each -> each.matches(example)))
        .filteredOn(example -> !NotRun.block(example))
        .as("blocks that nothing checks: add a BlockKind with its test, or a reason to NotRun")
        .isEmpty();
  }
}
