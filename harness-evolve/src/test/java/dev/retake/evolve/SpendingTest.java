package dev.retake.evolve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.Request;
import dev.retake.cost.Usage;
import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class SpendingTest extends InWorkshop {
  private final AtomicBoolean dropped = new AtomicBoolean();

  private void chargeACentButDropTheFirst(Request request) {
    if (!dropped.getAndSet(true)) {
      throw new InfrastructureException(InfrastructureException.Kind.TRANSIENT, "dropped");
    }
    request.step().record(Usage.FREE.withCost(new BigDecimal("0.01")));
  }

  @Test
  void aTrialsCallThatReportedNoUsageMakesTheCostALowerBound() {
    shop.teach(Topic.GREETING, 5);
    shop.onCall = this::chargeACentButDropTheFirst;

    assertThat(shop.harness().evolveFrom(List.of()).toString())
        .contains("Spent: 51 calls, cost at least $0.50.");
  }

  @Test
  void aCuratorsCallThatReportedNoUsageIsCounted() {
    shop.teach(Topic.GREETING, 5);
    Agent curator =
        request -> {
          chargeACentButDropTheFirst(request);
          return Answer.of("{\"edits\": []}");
        };
    shop.parts = builder -> builder.curator(curator);

    assertThat(shop.harness().evolveFrom(List.of()).toString())
        .contains("Spent: 2 calls, cost at least $0.01.");
  }
}
