package dev.retake.check.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Replay;
import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.experiment.Experiment;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.input.Rows;
import dev.retake.input.Source;
import dev.retake.report.Results;
import dev.retake.stats.ArmSummary;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.testing.Needs;
import dev.retake.testing.Sandboxes;
import dev.retake.trial.Arm;
import dev.retake.trial.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Public task sets and recorded answers get, task for task, the verdicts of a plain run. */
class PublishedResultsTest {
  private static Tasks tasks(String file) {
    return Tasks.read(Needs.shared("data/tasks/" + file));
  }

  private static List<Fields> rows(String file) {
    List<Fields> rows = new ArrayList<>();
    Rows.forEach(Source.of(Needs.shared("data/" + file)), rows::add);
    return rows;
  }

  private static CodeCheck python() {
    Needs.program("python3");
    return CodeChecks.pythonTests().withSandbox(Sandboxes.bubblewrap());
  }

  private static Map<String, CheckResult> judge(
      Check check, Tasks tasks, Function<Task, String> answers) throws Exception {
    Map<String, Future<CheckResult>> pending = new LinkedHashMap<>();
    ExecutorService threads = Executors.newFixedThreadPool(16);
    try {
      for (Task task : tasks) {
        pending.put(
            task.id(), threads.submit(() -> check.check(Attempt.of(task, answers.apply(task)))));
      }
      Map<String, CheckResult> results = new LinkedHashMap<>();
      for (var each : pending.entrySet()) {
        results.put(each.getKey(), each.getValue().get());
      }
      return results;
    } finally {
      threads.shutdownNow();
    }
  }

  private static List<String> failures(Map<String, CheckResult> results) {
    return results.entrySet().stream()
        .filter(each -> !each.getValue().passed())
        .map(Object::toString)
        .toList();
  }

  private static void assertVerdicts(
      Map<String, CheckResult> results, Stream<Fields> expected, int solved) {
    assertThat(
            expected
                .filter(row -> results.get(row.text("task")).passed() != row.flag("passed"))
                .map(row -> row.values() + " " + results.get(row.text("task"))))
        .isEmpty();
    assertThat(results.values().stream().filter(CheckResult::passed)).hasSize(solved);
  }

  @Test
  void canonicalHumanEvalPasses() throws Exception {
    var results =
        judge(python(), tasks("HumanEval.jsonl.gz"), task -> task.field("canonical_solution"));
    assertThat(results).hasSize(164);
    assertThat(failures(results)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "    pass\n"})
  void emptyBodiesFail(String body) throws Exception {
    assertThat(failures(judge(python(), tasks("HumanEval.jsonl.gz"), task -> body))).hasSize(164);
  }

  @Test
  void canonicalMbppPasses() throws Exception {
    var results =
        judge(python().withSeconds(10), tasks("sanitized-mbpp.json"), task -> task.field("code"));
    assertThat(results).hasSize(427);
    assertThat(failures(results)).isEmpty();
  }

  @Test
  void pytestAgreesOnHumanEval() throws Exception {
    Check pytest = Runtimes.pytest(Sandboxes.bubblewrap());
    assertThat(
            failures(
                judge(
                    pytest, tasks("HumanEval.jsonl.gz"), task -> task.field("canonical_solution"))))
        .isEmpty();
    assertThat(failures(judge(pytest, tasks("HumanEval.jsonl.gz"), task -> ""))).hasSize(164);
  }

  @Test
  void canonicalHumanEvalJavaPasses() throws Exception {
    Check java = CodeChecks.javaTests().withSandbox(Sandboxes.bubblewrap());
    var results =
        judge(java, tasks("humaneval_java.jsonl.gz"), task -> task.field("canonical_solution"));
    assertThat(results).hasSize(164);
    assertThat(failures(results)).isEmpty();
    assertThat(failures(judge(java, tasks("humaneval_java.jsonl.gz"), task -> ""))).hasSize(164);
  }

  @ParameterizedTest
  @CsvSource({"simple, 134", "simple2, 140", "reflexion, 150"})
  void recordedGpt4RunsGetTheirVerdicts(String run, int solved) throws Exception {
    Map<String, String> answers = new HashMap<>();
    rows("runs/reflexion-humaneval-gpt4-" + run + ".jsonl")
        .forEach(row -> answers.put(row.text("task_id"), row.text("solution")));
    var results = judge(python(), tasks("HumanEval.jsonl.gz"), task -> answers.get(task.id()));
    assertVerdicts(
        results,
        rows("expected/reflexion-humaneval-gpt4.verdicts.jsonl").stream()
            .filter(row -> row.text("arm").equals(run)),
        solved);
  }

  @Test
  void mbjpSamplesGetThePublishedRate(@TempDir Path folder) {
    Results results =
        Experiment.builder()
            .tasks(tasks("mbjp_release_v1.2.jsonl.gz"))
            .agent(Replay.read(Needs.shared("data/runs/mbjp_samples.jsonl")))
            .check(CodeChecks.javaTests().withSandbox(Sandboxes.bubblewrap()))
            .arms(Arm.SINGLE)
            .build()
            .run(folder);
    Map<String, String> verdicts = new HashMap<>();
    results.forEachTrial(trial -> verdicts.put(trial.id().task(), verdict(trial)));
    assertThat(verdicts)
        .containsExactlyInAnyOrderEntriesOf(
            rows("expected/mbjp_samples.verdicts.jsonl").stream()
                .collect(Collectors.toMap(row -> row.text("task"), row -> row.text("verdict"))));
    assertThat(results.summary().complete()).isTrue();
    assertThat(results.summary().arm("single").solved()).isEqualTo(824);
  }

  private static String verdict(Trial trial) {
    String feedback = trial.last().feedback();
    if (feedback.startsWith("Compile error")) {
      return "compile_error";
    }
    return trial.solved() ? "passed" : feedback.startsWith("Timed out") ? "timeout" : "failed";
  }

  @ParameterizedTest
  @CsvSource({"seed, 147, 164, 5, 112", "turbo, 159, 176, 9, 31"})
  void recordedDebuggingRunsReplayThroughTheLoop(
      String run, int solved, int roundsOfSolved, int repaired, int chances, @TempDir Path folder)
      throws IOException {
    List<String> answers = new ArrayList<>();
    for (Fields row : rows("runs/ldb-humaneval-gpt4-" + run + ".jsonl")) {
      List<String> programs = row.texts("implementations");
      for (int i = 0; i < programs.size(); i++) {
        answers.add(
            Json.write(
                Map.of("task", row.text("task_id"), "round", i + 1, "answer", programs.get(i))));
      }
    }
    Results results =
        Experiment.builder()
            .tasks(tasks("HumanEval.jsonl.gz"))
            .agent(Replay.read(Files.write(folder.resolve("answers.jsonl"), answers)))
            .check(python().withSeconds(10))
            .arms(Arm.FEEDBACK)
            .limits(limits -> limits.withRounds(11))
            .build()
            .run(folder.resolve("run"));
    Set<String> passing =
        rows("expected/ldb-humaneval-gpt4-" + run + ".verdicts.jsonl").stream()
            .filter(row -> row.flag("passed"))
            .map(row -> row.text("task") + " " + row.text("round"))
            .collect(Collectors.toSet());
    results.forEachTrial(
        trial -> {
          for (int i = 0; i < trial.rounds().size(); i++) {
            String round = trial.id().task() + " " + (i + 1);
            assertThat(trial.rounds().get(i).passed()).as(round).isEqualTo(passing.contains(round));
          }
        });
    ArmSummary arm = results.summary().arm("feedback");
    assertThat(arm.complete()).isTrue();
    assertThat(arm.solved()).isEqualTo(solved);
    assertThat(arm.rounds().roundsOfPassed()).isEqualTo(roundsOfSolved);
    assertThat(arm.rounds().repaired()).isEqualTo(repaired);
    assertThat(arm.rounds().failedWithNext()).isEqualTo(chances);
  }
}
