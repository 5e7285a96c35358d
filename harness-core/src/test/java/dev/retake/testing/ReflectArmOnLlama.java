package dev.retake.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Agent;
import dev.retake.check.Checks;
import dev.retake.cost.Tokens;
import dev.retake.experiment.Experiment;
import dev.retake.report.Results;
import dev.retake.stats.Bill;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import java.nio.file.Path;
import java.util.function.Function;

/**
 * Runs the reflect arm against a real llama-server, and compares the bill with the server's meter.
 */
public final class ReflectArmOnLlama {
  private ReflectArmOnLlama() {}

  /** The function makes an agent for a base URL, at temperature 0 and with a small token limit. */
  public static void assertTokensAreTheServers(Path folder, Function<String, Agent> agent)
      throws Exception {
    try (var server = LlamaServer.start(folder)) {
      Results results =
          Experiment.builder()
              .tasks(
                  Tasks.generate(3, i -> Task.of("t" + i, "What is " + i + " + 1000?", i + 1000)))
              .agent(agent.apply(server.baseUrl()))
              .check(Checks.exact())
              .arms(Arm.SINGLE, Arm.REFLECT)
              .limits(limits -> limits.withRounds(3))
              .build()
              .run(folder.resolve("run"));

      Bill bill = results.summary().spent();
      Tokens tokens = bill.total().tokens();
      assertThat(results.summary().complete()).as(results.toString()).isTrue();
      assertThat(bill.agent().calls()).isEqualTo(9);
      assertThat(bill.reflector().calls()).isGreaterThanOrEqualTo(6);
      assertThat(tokens.cachedInput()).isPositive();
      assertThat(tokens.freshInput()).isEqualTo(server.freshInputTokens());
      assertThat(tokens.output()).isPositive().isEqualTo(server.outputTokens());
    }
  }
}
