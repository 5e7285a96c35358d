package dev.retake.testing;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.check.Checks;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.experiment.Experiment;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Small tasks and scripted agents for tests of the engine. None of them is a model. */
public final class Samples {
  public static final String RIGHT = "right";

  private Samples() {}

  /** Tasks t1 to tn, which all expect {@link #RIGHT}. */
  public static Tasks tasks(int count) {
    return Tasks.of(
        IntStream.rangeClosed(1, count)
            .mapToObj(i -> Task.of("t" + i, "question " + i, RIGHT))
            .toList());
  }

  /** An exact check on those tasks, with a reflector that says the same each time, and no waits. */
  public static Experiment.Builder experiment(int tasks, Agent agent) {
    return Experiment.builder()
        .tasks(tasks(tasks))
        .agent(agent)
        .reflector(request -> new Reflection("it was wrong", "try again", ""))
        .check(Checks.exact())
        .pacing(pacing -> pacing.withBackoff(Duration.ofMillis(1)));
  }

  public static Agent rightInRound(int round) {
    return request -> Answer.of(request.round() >= round ? RIGHT : "wrong " + request.round());
  }

  /** Records 150 + 50 tokens and two cents before each answer. */
  public static Agent paid(Agent agent) {
    return request -> {
      request
          .step()
          .record(Usage.of("scripted", Tokens.of(150, 50)).withCost(new BigDecimal("0.02")));
      return agent.answer(request);
    };
  }

  public static Agent counted(AtomicInteger calls, Agent agent) {
    return request -> {
      calls.incrementAndGet();
      return agent.answer(request);
    };
  }
}
