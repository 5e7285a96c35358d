package dev.retake.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.input.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarkdownTest {
  @TempDir Path folder;

  private static String rendered(String markdown) {
    var tables = List.of(TablesExtension.create());
    return HtmlRenderer.builder()
        .extensions(tables)
        .build()
        .render(Parser.builder().extensions(tables).build().parse(markdown))
        .replace("\u2060", "");
  }

  @Test
  void escapedTextRendersAsItself() {
    List<String> parts =
        List.of(
            "*", "_", "`", "[", "](", ")", "<b>", "|", "\\", "#", "-", "+", "=", "1.", "1)",
            "&amp;", "!", "~", ">", " ", "a", "@x", ":");
    var random = new Random(7);
    for (int i = 0; i < 3_000; i++) {
      String text =
          random.ints(1 + i % 6, 0, parts.size()).mapToObj(parts::get).collect(joining()).strip();
      String html = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");

      assertThat(rendered(Markdown.escape(text)))
          .as(text)
          .isEqualTo(text.isEmpty() ? "" : "<p>" + html + "</p>\n");
      assertThat(rendered(Markdown.table(new TextTable(List.of("h"), List.of(List.of(text))))))
          .as(text)
          .contains("\">" + html + "</td>");
    }
  }

  @Test
  void escapedTextMentionsAndLinksNothing() {
    assertThat(Markdown.escape("@team #12 GH-3 :smile: https://a.example www.b.example\n\033[2J"))
        .doesNotContain("@team", "#12", "GH-3", ":smile", "://", "www.", "\n", "\033");
  }

  @Test
  void markdownShowsMarkupLiterally() throws IOException {
    Results results = Runs.marked(folder);
    results.writeReports(folder);

    assertThat(folder.resolve("report.md")).content(UTF_8).isEqualTo(results.markdown());
    assertThat(rendered(results.markdown()))
        .contains("&lt;u&gt;reflect", "&lt;/script&gt;", "<table>", "The set is too small")
        .doesNotContain("<script", "<img", "<u>", "<i>");
  }

  @Test
  void markdownFitsACommentHoweverLongTheNames() throws IOException {
    var lines = new StringBuilder();
    for (int arm = 0; arm < 30; arm++) {
      for (int task = 0; task < 2; task++) {
        lines
            .append(
                Json.write(
                    Map.of("task", "t" + task, "arm", "名".repeat(600) + arm, "passed", task == 0)))
            .append('\n');
      }
    }
    String markdown =
        Results.read(Files.writeString(folder.resolve("many.jsonl"), lines)).markdown();

    assertThat(markdown.getBytes(UTF_8).length).isLessThanOrEqualTo(MarkdownReport.MOST_BYTES);
    assertThat(markdown)
        .startsWith("## Retake: This run can't tell")
        .contains("left out to fit a comment");
  }
}
