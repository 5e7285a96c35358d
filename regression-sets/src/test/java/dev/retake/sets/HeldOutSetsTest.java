package dev.retake.sets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.retake.agent.Answer;
import dev.retake.check.CheckResult;
import dev.retake.experiment.Experiment;
import dev.retake.gate.Gate;
import dev.retake.task.Tasks;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class HeldOutSetsTest {
  static Stream<Arguments> sets() {
    return Stream.of(
        arguments(BundledSets.PYTHON_DEVELOPMENT, BundledSets.PYTHON_CANARY, 24),
        arguments(BundledSets.TOOLS_DEVELOPMENT, BundledSets.TOOLS_CANARY, 20),
        arguments(BundledSets.JSON_DEVELOPMENT, BundledSets.JSON_CANARY, 20));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("sets")
  void theGateFindsNoOverlapBetweenTheHalves(String development, String canary, int size) {
    Experiment experiment =
        Experiment.builder()
            .tasks(Tasks.find(canary))
            .agent(request -> Answer.of(""))
            .check(attempt -> CheckResult.pass())
            .build();

    assertThat(Tasks.find(development)).hasSize(size);
    assertThat(Tasks.find(canary)).hasSize(size);
    assertThatNoException()
        .isThrownBy(() -> Gate.builder(experiment).development(Tasks.find(development)).build());
    assertThatThrownBy(() -> Gate.builder(experiment).development(Tasks.find(canary)).build())
        .hasMessageContaining("overlaps");
  }
}
