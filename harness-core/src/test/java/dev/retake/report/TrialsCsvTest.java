package dev.retake.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Answer;
import dev.retake.input.Fields;
import dev.retake.input.Rows;
import dev.retake.input.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrialsCsvTest {
  @TempDir Path folder;

  private List<Fields> csv() {
    List<Fields> rows = new ArrayList<>();
    Rows.forEach(Source.of(folder.resolve("trials.csv")), rows::add);
    return rows;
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
}
