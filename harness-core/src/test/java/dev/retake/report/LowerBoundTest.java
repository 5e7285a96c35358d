package dev.retake.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Answer;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.Request;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.trial.Arm;
import java.math.BigDecimal;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LowerBoundTest {
  private static Answer answerOnlyInRoundOne(Request request) {
    if (request.round() > 1) {
      throw new InfrastructureException(InfrastructureException.Kind.PERMANENT, "dropped");
    }
    request.step().record(Usage.of("m", Tokens.of(10, 5)).withCost(new BigDecimal("0.25")));
    return Answer.of("wrong");
  }

  @Test
  void onlyTheArmThatLostACallsUsageReadsAtLeast(@TempDir Path folder) {
    Results results =
        Runs.once(Runs.tasks(1, "task"), request -> false)
            .agent(LowerBoundTest::answerOnlyInRoundOne)
            .arms(Arm.SINGLE, Arm.RETRY)
            .build()
            .run(folder);
    results.writeReports(folder);

    assertThat(results.toString())
        .containsPattern("single +1 +15 +\\$0.25 ")
        .containsPattern("retry +2 +at least 15 +at least \\$0.25 ");
    assertThat(folder.resolve("report.html"))
        .content(UTF_8)
        .contains(">$0.25 · 1 call", ">at least $0.25 · 2 calls");
  }
}
