package dev.retake.experiment;

import static dev.retake.testing.Samples.RIGHT;
import static dev.retake.testing.Samples.counted;
import static dev.retake.testing.Samples.experiment;
import static dev.retake.testing.Samples.paid;
import static dev.retake.testing.Samples.rightInRound;
import static dev.retake.testing.Samples.tasks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.Request;
import dev.retake.cost.Endpoint;
import dev.retake.cost.Price;
import dev.retake.cost.Spend;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.input.BadInputException;
import dev.retake.model.Model;
import dev.retake.report.Results;
import dev.retake.stats.Summary;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import dev.retake.trial.Arm;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BudgetTest {
  @TempDir Path folder;
  private final AtomicInteger calls = new AtomicInteger();

  private Experiment.Builder hundredTasks() {
    return experiment(100, counted(calls, paid(rightInRound(1))))
        .arms(Arm.SINGLE)
        .pacing(p -> p.withConcurrency(4));
  }

  /** Says that it calls a remote model, so that it can be forecast, and calls nothing. */
  private record Remote(Price price, Integer maxTokens) implements Agent, Described {
    @Override
    public Answer answer(Request request) {
      return Answer.of(RIGHT);
    }

    @Override
    public Description description() {
      return Description.of(Map.of())
          .calling(new Endpoint("far", true, price, false, maxTokens, 1));
    }
  }

  @Test
  void moneyOvershootsByAtMostTheCallsInFlight() {
    Summary summary =
        hundredTasks()
            .budget(b -> b.withCostUsd(new BigDecimal("0.20")))
            .build()
            .run(folder)
            .summary();

    assertThat(calls.get()).isBetween(10, 13);
    assertThat(summary.complete()).isFalse();
    assertThat(summary.arm("single").trials()).isEqualTo(calls.get());
  }

  @Test
  void aCallBudgetIsExactAndOneThatJustFitsCompletes() {
    hundredTasks().budget(b -> b.withCalls(30)).build().run(folder);
    assertThat(calls).hasValue(30);

    assertThat(
            hundredTasks().budget(b -> b.withCalls(100)).build().run(folder).summary().complete())
        .isTrue();
    assertThat(calls).hasValue(100);
  }

  @Test
  void earlierSpendCountsAfterAResume() {
    IntFunction<Summary> upTo =
        tokens ->
            hundredTasks()
                .tasks(tasks(5))
                .pacing(p -> p.withConcurrency(1))
                .budget(b -> b.withTokens(tokens))
                .build()
                .run(folder)
                .summary();

    assertThat(upTo.apply(400).complete()).isFalse();
    assertThat(upTo.apply(400).complete()).isFalse();
    assertThat(calls).hasValue(2);

    assertThat(upTo.apply(1000).spent().total().tokens().total()).isEqualTo(1000);
    assertThat(calls).hasValue(5);
  }

  @Test
  void timeStopsARun() {
    Agent slow =
        request -> {
          Thread.sleep(50);
          return Answer.of(RIGHT);
        };
    try (Run run =
        hundredTasks().agent(slow).budget(b -> b.withSeconds(0.1)).build().open(folder)) {
      run.playAll();

      assertThat(run.brake().reason()).contains("its budget of 0.1 seconds is spent");
    }
  }

  @Test
  void unknownCostStopsARunWithAMoneyBudget() {
    try (Run run =
        hundredTasks()
            .agent(counted(calls, rightInRound(1)))
            .budget(b -> b.withCostUsd(BigDecimal.TEN))
            .build()
            .open(folder)) {
      run.playAll();

      assertThat(calls.get()).isLessThanOrEqualTo(4);
      assertThat(run.brake().reason()).get().asString().contains("unknown");
    }
  }

  @Test
  void aMoneyLimitWithNoPriceIsRefusedUpFront() {
    assertThatThrownBy(
            () ->
                experiment(1, new Remote(null, null))
                    .budget(b -> b.withCostUsd(BigDecimal.ONE))
                    .build()
                    .run(folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no price for \"far\"");
  }

  @Test
  void overTwoThousandRemoteCallsNeedABudget() {
    Experiment.Builder large = experiment(401, new Remote(null, null)).arms(Arm.RETRY);

    assertThatThrownBy(() -> large.build().run(folder)).hasMessageContaining("2,005 calls");
    assertThat(large.budget(b -> b.withCalls(2005)).build().run(folder).summary().complete())
        .isTrue();
  }

  @Test
  void theForecastBoundsARunInWhichEverythingFails() {
    try (MockServer server =
        MockServer.answering(
            call -> MockReply.text("x".repeat(20)).withTokens(call.prompt().length(), 20))) {
      Model model =
          Model.named("mock").baseUrl(server.baseUrl()).price(Price.of(2, 8)).maxTokens(20).build();
      Experiment experiment = experiment(3, model).reflector(null).build();

      Forecast forecast = experiment.forecast();
      assertThat(server.calls()).isEmpty();
      Spend spent = experiment.run(folder).summary().spent().total();

      assertThat(forecast.trials()).isEqualTo(9);
      assertThat(forecast.calls()).isEqualTo(spent.calls()).isEqualTo(3 * (1 + 4 + 4 * 3));
      assertThat(forecast.costUsd()).isGreaterThan(spent.costUsd());
    }
  }

  @Test
  void aForecastSaysWhyItHasNoCeiling() {
    assertThat(
            experiment(1, new Remote(Price.of(1, 1), null))
                .arms(Arm.SINGLE)
                .build()
                .forecast()
                .toString())
        .contains("no limit on its output");
  }

  @Test
  void usageFromSeveralModelsIsPricedAndAMissingPriceIsUnknown() {
    Agent agent =
        request -> {
          request.step().record(Usage.of("house-7b", Tokens.of(2000, 500)));
          request
              .step()
              .record(
                  Usage.of(
                      request.task().equals("t1") ? "house-7b" : "unlisted", Tokens.of(2000, 500)));
          return Answer.of(RIGHT);
        };

    Results results =
        experiment(2, agent)
            .prices(model -> Optional.of(Price.of(1, 4)).filter(price -> model.equals("house-7b")))
            .build()
            .run(folder);

    assertThat(results.trial("t1", "single", 1).spend().costUsd()).isEqualByComparingTo("0.008");
    assertThat(results.summary().spent().total().costUsd()).isNull();
    assertThat(results.toString()).contains("tokens 10,000, cost unknown");
  }
}
