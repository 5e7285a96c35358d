package dev.retake.benchmarks.peers;

import dev.retake.agent.Answer;
import dev.retake.check.Checks;
import dev.retake.experiment.Experiment;
import dev.retake.report.Results;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import java.nio.file.Path;

/** An instant agent through the Java API, with the journal on. */
final class JavaApi {
  private JavaApi() {}

  public static void main(String[] args) {
    Results results =
        Experiment.builder()
            .tasks(Tasks.read(Path.of("tasks.jsonl")))
            .agent(request -> Answer.of(request.prompt()))
            .check(Checks.exact())
            .arms(Arm.SINGLE)
            .build()
            .run(Path.of("out"));
    System.out.println(results.summary().arm("single").solved() + " solved");
  }
}
