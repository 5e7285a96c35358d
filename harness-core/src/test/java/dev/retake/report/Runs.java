package dev.retake.report;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.agent.Request;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.Run;
import dev.retake.input.Fields;
import dev.retake.input.Rows;
import dev.retake.input.Source;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.testing.Needs;
import dev.retake.trial.Arm;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** Small runs of scripted agents, for the reports to read. */
final class Runs {
  static final String MARKUP =
      "</script><script>window.hacked=1</script><!--<img src=x onerror=\"window.hacked=1\"> &"
          + " {{title}}";
  static final String FORMULA = "=HYPERLINK(\"x\",\"y\")";

  private Runs() {}

  /** Every text that a user or a model writes holds markup. Task 1 is solved in round 2. */
  static Results marked(Path folder) {
    Agent agent =
        request ->
            Answer.of(
                request.round() == 1 ? FORMULA + "\n" + MARKUP : FORMULA + "\nsecond " + MARKUP);
    return Experiment.builder()
        .tasks(
            Tasks.generate(
                4,
                i ->
                    Task.of("<b>" + i + "</script>|", "Say " + MARKUP)
                        .with("tags", List.of("<i>\"tag"))))
        .agent(agent)
        .reflector(request -> new Reflection("Cause " + MARKUP, "Fix " + MARKUP, "Keep " + MARKUP))
        .check(
            attempt ->
                attempt.task().id().contains("1") && attempt.answer().contains("second")
                    ? CheckResult.pass()
                    : CheckResult.fail("@team " + MARKUP))
        .arms(Arm.SINGLE, Arm.REFLECT.named("<u>reflect"))
        .limits(limits -> limits.withRounds(2))
        .build()
        .run(folder);
  }

  /** One try at each task. */
  static Experiment.Builder once(Tasks tasks, Predicate<Request> solves) {
    return Experiment.builder()
        .tasks(tasks)
        .agent(request -> Answer.of(solves.test(request) ? "right" : "wrong"))
        .check(
            attempt ->
                attempt.answer().equals("right")
                    ? CheckResult.pass()
                    : CheckResult.fail("It missed the mark on " + attempt.task().input()))
        .arms(Arm.SINGLE);
  }

  static Tasks tasks(int count, String wording) {
    return Tasks.generate(
        count,
        i ->
            Task.of("t" + i, wording + " " + i).with("tags", List.of(i % 2 == 0 ? "even" : "odd")));
  }

  static int number(Request request) {
    return Integer.parseInt(request.task().substring(1));
  }

  /** Plays more epochs of a run that is open-ended, as a gate's is. The agent fails t0. */
  static Results gateTrials(Path folder, int epochs) {
    Experiment experiment = once(tasks(5, "canary"), request -> number(request) > 0).build();
    try (Run run = experiment.openEnded(folder, 4, Map.of(), List.of())) {
      run.play(experiment.tasks(), List.of("single"), 1, epochs);
      return run.results();
    }
  }

  static GateReport block() {
    return new GateReport(
        GateReport.Verdict.BLOCK,
        "single",
        "The candidate broke a task.",
        new GateReport.Evidence(
            3.0, 3.2, List.of(new GateReport.Pass(-0.4, 0.7), new GateReport.Pass(-0.9, 1.5))),
        List.of(new GateReport.TaskChange("t0", 0, 2, 8, 8)),
        List.of(new GateReport.TaskChange("t3", 2, 2, 5, 8)),
        List.of("t0"),
        10,
        "Open t0 in report.html.",
        true);
  }

  /** The recorded LDB run, replayed with the verdicts and feedback that it logged. */
  @SuppressWarnings("unchecked")
  static Results ldb(Path folder) {
    Map<String, Fields> log = new LinkedHashMap<>();
    Rows.forEach(
        Source.of(Needs.shared("data/runs/ldb-humaneval-gpt4-seed.jsonl")),
        row -> log.put(row.text("task_id"), row));
    BiFunction<String, String, List<Object>> list =
        (task, key) -> (List<Object>) log.get(task).values().get(key);
    Check visible =
        attempt -> {
          String task = attempt.task().id();
          int round = attempt.step().round();
          return round == list.apply(task, "implementations").size()
                  && log.get(task).flag("is_passing")
              ? CheckResult.pass()
              : CheckResult.fail(
                  String.join(
                      "\n", (List<String>) list.apply(task, "test_feedback").get(round - 1)));
        };
    return Experiment.builder()
        .tasks(
            Tasks.of(
                log.values().stream()
                    .map(row -> Task.of(row.text("task_id"), row.text("prompt")))
                    .toList()))
        .agent(
            request ->
                Answer.of(
                    (String)
                        list.apply(request.task(), "implementations").get(request.round() - 1)))
        .check(visible)
        .finalCheck(
            attempt ->
                log.get(attempt.task().id()).flag("is_solved")
                    ? CheckResult.pass()
                    : CheckResult.fail(""))
        .arms(Arm.FEEDBACK)
        .limits(limits -> limits.withRounds(11))
        .build()
        .run(folder);
  }
}
