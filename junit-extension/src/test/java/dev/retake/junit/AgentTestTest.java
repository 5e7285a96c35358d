package dev.retake.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.check.Attempt;
import java.util.List;
import org.junit.jupiter.api.Test;

class AgentTestTest extends ThroughTheEngine {
  static class Plain extends WithCapitals {
    @AgentTest(tasks = Capitals.TASKS, minSuccessRate = 0.3)
    void lowBar(Attempt attempt) {
      Capitals.check(attempt);
    }

    @AgentTest(tasks = Capitals.TASKS)
    void noBar(Attempt attempt) {
      Capitals.check(attempt);
    }

    @AgentTest(tasks = Capitals.TASKS, epochs = 2, arm = "reflect", minSuccessRate = 0.6)
    void judgesReflect(Attempt attempt) {
      Capitals.check(attempt);
    }
  }

  @Test
  void showsTheRunEachTrialAndTheGate() {
    assertThat(launch.run(Plain.class, "lowBar").lines())
        .containsExactly(
            "run successful",
            "france [single] successful",
            "france [retry] successful",
            "france [reflect] successful",
            "peru [single] aborted",
            "peru [retry] aborted",
            "peru [reflect] successful",
            "chad [single] aborted",
            "chad [retry] aborted",
            "chad [reflect] aborted",
            "gate successful");
    assertThat(Capitals.answers)
        .as("3 shared first rounds, 8 retries, 5 after reflection")
        .hasValue(16);
    assertThat(launch.reports(Plain.class, "lowBar").resolve("summary.json")).exists();
    assertThat(folder.resolve(".retake/.gitignore")).hasContent("*");
  }

  @Test
  void unsolvedTrialShowsItsFeedbackWithoutTheKey() {
    assertThat(launch.run(Plain.class, "lowBar").event("peru [retry]").message())
        .startsWith("Unsolved after 5 rounds (round limit reached):")
        .contains("Atlantis", "[hidden]")
        .doesNotContain("Lima");
  }

  @Test
  void withoutABarEveryTrialOfTheFirstArmMustBeSolved() {
    assertThat(launch.run(Plain.class, "noBar").failures())
        .singleElement()
        .extracting(Launch.Event::message)
        .asString()
        .contains(
            "\"single\"", "solved 1 of 3", "peru [single]", "chad [single]", "set minSuccessRate");
  }

  @Test
  void barJudgesTheNamedArm() {
    launch.run(Plain.class, "judgesReflect").assertGreen();
    assertThat(
            launch
                .with("retake.minSuccessRate", "0.7")
                .run(Plain.class, "judgesReflect")
                .event("gate")
                .message())
        .contains("\"reflect\"", "solved 4 of 6", "chad [reflect, epoch 2]")
        .doesNotContain("states no bar");
  }

  @Test
  void selectingOneTrialPaysForOne() {
    Launch.Event trial = launch.run(Plain.class, "judgesReflect").event("peru [reflect, epoch 2]");
    Capitals.answers.set(0);

    assertThat(launch.select(List.of(trial)).lines())
        .containsExactly("peru [reflect, epoch 2] successful");
    assertThat(Capitals.answers).hasValue(2);
  }

  @Test
  void selectingTheGatePlaysEverything() {
    Launch.Event gate = launch.run(Plain.class, "lowBar").event("gate");
    Capitals.answers.set(0);

    assertThat(launch.select(List.of(gate)).lines()).containsExactly("gate successful");
    assertThat(Capitals.answers).hasValue(16);
  }
}
