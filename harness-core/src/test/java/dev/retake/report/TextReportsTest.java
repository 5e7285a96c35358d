package dev.retake.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.retake.agent.Answer;
import dev.retake.check.Check;
import dev.retake.check.Checks;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.Run;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.input.Rows;
import dev.retake.input.Source;
import dev.retake.testing.Samples;
import dev.retake.trial.Arm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextReportsTest {
  @TempDir Path folder;

  private static String rendered(String markdown) {
    var tables = List.of(TablesExtension.create());
    return HtmlRenderer.builder()
        .extensions(tables)
        .build()
        .render(Parser.builder().extensions(tables).build().parse(markdown))
        .replace("\u2060", "");
  }

  private List<Fields> csv() {
    List<Fields> rows = new ArrayList<>();
    Rows.forEach(Source.of(folder.resolve("trials.csv")), rows::add);
    return rows;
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
      assertThat(rendered(Markdown.table(new Table(List.of("h"), List.of(List.of(text))))))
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

  @Test
  void csvHasARowForEachTrial() {
    Runs.marked(folder).writeReports(folder);

    assertThat(csv())
        .hasSize(8)
        .filteredOn(row -> row.text("status").equals("solved"))
        .singleElement()
        .satisfies(
            row ->
                assertThat(row.values())
                    .containsEntry("task", "<b>1</script>|")
                    .containsEntry("rounds", "2")
                    .containsEntry("calls", "3")
                    .containsEntry("stop", "passed"));
    assertThat(csv()).allSatisfy(row -> assertThat(row.text("costUsd", "")).isEmpty());
  }

  @Test
  void csvCellsAreNeverFormulas() {
    Map<String, String> cells =
        Map.of(
            Runs.FORMULA,
            "'" + Runs.FORMULA,
            "+1+1",
            "'+1+1",
            "-2+3",
            "'-2+3",
            "@SUM(A1)",
            "'@SUM(A1)",
            " =1",
            "' =1",
            "-2.5",
            "-2.5",
            "a,\"b\"\nc",
            "a,\"b\"\nc",
            "half \ud83d",
            "half ?");
    List<String> answers = List.copyOf(cells.keySet());
    Runs.once(Runs.tasks(answers.size(), "task"), request -> false)
        .agent(request -> Answer.of(answers.get(Runs.number(request))))
        .build()
        .run(folder)
        .writeReports(folder);

    assertThat(csv())
        .extracting(row -> row.text("answer"))
        .containsExactlyInAnyOrderElementsOf(cells.values());
  }

  @Test
  void gateVerdictIsShownAgainFromItsFolder() throws IOException {
    Runs.gateTrials(folder, 2).withGate(Runs.block());
    Results again = Results.read(folder);
    again.writeReports(folder);

    assertThat(again.gate()).contains(Runs.block());
    assertThat(again.conclusion()).isEqualTo("BLOCK (arm single): The candidate broke a task.");
    assertThat(again.toString()).contains("8/10", "Broken: t0.", "Open t0").doesNotContain("%");
    assertThat(again.markdown())
        .startsWith("## Retake: BLOCK")
        .contains("| t0 | 8/8 | 0/2 |")
        .doesNotContain("%", "missed the mark");
    JsonNode summary = new ObjectMapper().readTree(folder.resolve("summary.json").toFile());
    assertThat(summary.at("/gate/verdict").asText()).isEqualTo("BLOCK");
    assertThat(summary.at("/gate/candidateTrials").asInt()).isEqualTo(10);
    assertThat(summary.at("/gate/brokenTasks")).hasToString("[\"t0\"]");
    assertThat(summary.at("/arms/single/successRate").isNull()).isTrue();
  }

  @Test
  void verdictIsNotShownOnceTheGateHasPlayedOn() {
    Runs.gateTrials(folder, 2).withGate(Runs.block());
    Runs.gateTrials(folder, 3);

    assertThat(Results.read(folder).gate()).isEmpty();
    assertThat(Results.read(folder).toString()).contains("12/15", "No verdict").doesNotContain("%");
  }

  @Test
  void gateThatWasStoppedBetweenTrialsIsIncomplete() {
    var stopped =
        new GateReport(
            GateReport.Verdict.INCONCLUSIVE,
            "single",
            "The budget ran out.",
            Runs.block().evidence(),
            List.of(),
            List.of(),
            List.of(),
            5,
            "",
            false);
    Runs.gateTrials(folder, 1).withGate(stopped).writeSummary(folder);

    assertThat(Results.read(folder).complete()).isFalse();
    assertThat(Fields.read(folder.resolve("summary.json")).flag("complete")).isFalse();
  }

  @Test
  void damagedVerdictIsNamed() throws IOException {
    Runs.gateTrials(folder, 1);
    Files.writeString(folder.resolve("gate-report.json"), "{\"format\": 1, \"gate\": {}}");

    assertThatThrownBy(() -> Results.read(folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("gate-report.json: it is damaged");
  }

  @Test
  void reflectionIsNotCreditedAgainstASingleTryInEitherOrder() {
    for (Arm[] arms : new Arm[][] {{Arm.SINGLE, Arm.REFLECT}, {Arm.REFLECT, Arm.SINGLE}}) {
      Results results =
          Samples.experiment(20, Samples.rightInRound(2))
              .arms(arms)
              .build()
              .run(folder.resolve(arms[0].name()));

      assertThat(results.conclusion())
          .startsWith("This run can't tell whether reflection helps, as it has no retry arm");
    }
  }

  @Test
  void onlyRunsOfTheSameTasksArePaired() {
    Runs.once(Runs.tasks(4, "task"), request -> true).build().run(folder.resolve("a"));
    Runs.once(Runs.tasks(4, "reworded"), request -> true).build().run(folder.resolve("b"));
    Runs.once(Runs.tasks(4, "task"), request -> false).build().run(folder.resolve("c"));
    Results results = Results.read(folder.resolve("a"), folder.resolve("b"), folder.resolve("c"));

    assertThat(results.summary().comparisons())
        .extracting(c -> c.arm() + " " + c.against())
        .containsExactly("c/single a/single");
    assertThat(results.toString()).contains("The runs' tasks differ");
    assertThat(results.trial("t0", "b/single", 1).solved()).isTrue();
  }

  @Test
  void runsScoredByDifferentChecksAreNotCompared() {
    Experiment.Builder same = Runs.once(Runs.tasks(20, "task"), request -> false);
    Check strict = Checks.regex("right");
    Check lenient = Checks.regex("wrong");
    same.check(strict).build().run(folder.resolve("a"));
    same.check(lenient).build().run(folder.resolve("b"));
    same.check(lenient).finalCheck(strict).build().run(folder.resolve("c"));

    Results results = Results.read(folder.resolve("a"), folder.resolve("b"), folder.resolve("c"));

    assertThat(results.summary().comparisons())
        .extracting(c -> c.arm() + " " + c.against())
        .containsExactly("c/single a/single");
    assertThat(results.toString()).contains("The runs' checks differ").doesNotContain("is better");
  }

  @Test
  void trendJoinsOnlyCompleteRunsOfTheSameTasks() {
    Experiment half = Runs.once(Runs.tasks(4, "task"), request -> Runs.number(request) < 2).build();
    half.run(folder.resolve("a"));
    Runs.once(Runs.tasks(4, "easier"), request -> true).build().run(folder.resolve("other"));
    try (Run cut = half.open(folder.resolve("cut"))) {
      cut.play(Runs.tasks(2, "task"), List.of("single"), 1, 1);
    }
    half.run(folder.resolve("b"));

    Results results =
        Results.read(Stream.of("a", "other", "cut", "b").map(folder::resolve).toList(), 0);

    Trend trend = Trend.of(results).orElseThrow();
    assertThat(trend.table().rows())
        .extracting(row -> row.get(0) + " " + row.get(2).replaceFirst(" .*", ""))
        .containsExactly("a 50.0%", "cut incomplete", "b 50.0%");
    assertThat(trend.chart().series())
        .singleElement()
        .satisfies(series -> assertThat(series.values()).containsExactly(0.5, null, 0.5));
  }

  @Test
  void openEndedRunClaimsNoCountOfEpochs() throws IOException {
    Experiment experiment = Runs.once(Runs.tasks(5, "canary"), request -> true).build();
    try (Run run = experiment.openEnded(folder, 2, Map.of(), List.of())) {
      run.play(experiment.tasks(), List.of("single"), 5001, 5002);
      run.results().writeReports(folder);
    }

    JsonNode summary = new ObjectMapper().readTree(folder.resolve("summary.json").toFile());
    assertThat(summary.at("/arms/single/epochs").isNull()).isTrue();
    assertThat(folder.resolve("report.html")).content(UTF_8).contains("5 tasks · 10 scored trials");
  }
}
