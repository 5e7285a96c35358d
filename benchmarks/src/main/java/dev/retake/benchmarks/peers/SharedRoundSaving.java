package dev.retake.benchmarks.peers;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.benchmarks.gate.Population;
import dev.retake.check.Checks;
import dev.retake.experiment.Experiment;
import dev.retake.input.Text;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import java.io.IOException;
import java.util.SplittableRandom;

/** Counts the calls that sharing the first round saves, with a simulated agent. */
final class SharedRoundSaving {
  private static final int TASKS = 50;
  private static final int EPOCHS = 1_000;

  private SharedRoundSaving() {}

  static String measure(Bench bench) throws IOException {
    long together = calls(bench, Arm.SINGLE, Arm.RETRY, Arm.REFLECT);
    long apart = calls(bench, Arm.SINGLE) + calls(bench, Arm.RETRY) + calls(bench, Arm.REFLECT);
    return Workloads.format(
        "three arms, %d Typical tasks, %d epochs: %d calls; %d in three runs; %.2fx fewer",
        TASKS, EPOCHS, together, apart, apart / (double) together);
  }

  private static long calls(Bench bench, Arm... arms) throws IOException {
    double[] chances = Population.TYPICAL.probabilities(TASKS);
    Agent simulated =
        request -> {
          long seed =
              Long.parseUnsignedLong(
                  Text.digest(request.step().trial() + "/" + request.round()), 16);
          return Answer.of(
              new SplittableRandom(seed).nextDouble() < chances[Integer.parseInt(request.task())]
                  ? "yes"
                  : "no");
        };
    bench.clear("out");
    return Experiment.builder()
        .tasks(Tasks.generate(TASKS, i -> Task.of(String.valueOf(i), "?", "yes")))
        .agent(simulated)
        .reflector(request -> new Reflection("none found", "try again", ""))
        .check(Checks.exact())
        .arms(arms)
        .epochs(EPOCHS)
        .build()
        .run(bench.path("out"))
        .summary()
        .spent()
        .total()
        .calls();
  }
}
