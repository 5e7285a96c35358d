package dev.retake.gate;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.Request;
import dev.retake.check.Checks;
import dev.retake.cost.Usage;
import dev.retake.experiment.Experiment;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Small experiments for the gate's tests. An agent answers "yes" to solve a task. */
final class Canaries {
  static final Agent SOLVES_ALL = solving((task, epoch) -> true);

  private Canaries() {}

  static Task task(int number) {
    return Task.of("t" + number, "Secret question number " + number, "yes");
  }

  static List<Task> tasks(int count) {
    return IntStream.range(0, count)
        .mapToObj(Canaries::task)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  static int number(Request request) {
    return Integer.parseInt(request.task().substring(1));
  }

  static Agent solving(BiPredicate<Integer, Integer> taskAndEpoch) {
    return request -> Answer.of(taskAndEpoch.test(number(request), request.epoch()) ? "yes" : "no");
  }

  static Experiment.Builder experiment(List<Task> tasks, Agent agent) {
    return Experiment.builder()
        .tasks(Tasks.of(tasks))
        .agent(agent)
        .check(Checks.exact())
        .pacing(pacing -> pacing.withRetries(0));
  }

  static Gate.Builder gate(List<Task> tasks, Agent agent) {
    return Gate.builder(experiment(tasks, agent).build());
  }

  /** An agent that can be fingerprinted, and that keeps its requests. */
  static final class Versioned implements Agent, Described {
    final List<Request> requests = Collections.synchronizedList(new ArrayList<>());
    private final String version;
    private final Agent agent;

    Versioned(String version, Agent agent) {
      this.version = version;
      this.agent = agent;
    }

    @Override
    public Answer answer(Request request) throws Exception {
      requests.add(request);
      return agent.answer(request);
    }

    @Override
    public Description description() {
      return Description.of(Map.of("version", version));
    }
  }

  static Agent costing(String usd, Agent agent) {
    return request -> {
      request.step().record(Usage.FREE.withCost(new BigDecimal(usd)));
      return agent.answer(request);
    };
  }
}
