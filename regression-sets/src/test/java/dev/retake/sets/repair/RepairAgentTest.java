package dev.retake.sets.repair;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.History;
import dev.retake.agent.Reflection;
import dev.retake.agent.Request;
import dev.retake.cost.Usage;
import dev.retake.input.Text;
import dev.retake.sets.BundledSets;
import dev.retake.task.Tasks;
import dev.retake.task.TrialId;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RepairAgentTest {
  private static final String REPAIRED = "i < values.length";
  private static final String ORIGINAL = Code.in(Requests.INPUT).fenced();

  private final RepairAgent agent = new RepairAgent();

  @Test
  void drawsTheSameEditInEveryArm() {
    for (int round = 1; round <= 10; round++) {
      assertThat(answer("sum", "retry", 1, round)).isEqualTo(answer("sum", "reflect", 1, round));
    }
  }

  @Test
  void drawsAfreshForEachTaskEpochAndRound() {
    List<Integer> counts = IntStream.rangeClosed(1, 20).boxed().toList();
    assertThat(counts.stream().map(n -> answer("t" + n, "retry", 1, 1)).distinct())
        .hasSizeGreaterThan(5);
    assertThat(counts.stream().map(n -> answer("sum", "retry", n, 1)).distinct())
        .hasSizeGreaterThan(5);
    assertThat(counts.stream().map(n -> answer("sum", "retry", 1, n)).distinct())
        .hasSizeGreaterThan(5);
  }

  @Test
  void aReflectionAimsTheNextEdit() {
    var failed = new History(ORIGINAL, Requests.OUT_OF_BOUNDS, List.of(), "");
    Reflection reflection = agent.reflect(Requests.of(failed));
    var reflected = new History(ORIGINAL, Requests.OUT_OF_BOUNDS, List.of(reflection), "");

    assertThat(repairs("", reflected)).isGreaterThan(repairs("", failed));
  }

  @Test
  void aReflectionThatSaysNothingChangesNothing() {
    var empty = new Reflection("It was wrong.", "Try harder.", "");

    assertThat(answers(agent, "", new History("", "", List.of(empty), "")))
        .isEqualTo(answers(agent, "", History.NONE));
  }

  @Test
  void doesNotRepeatAnEditThatItKnowsToHaveFailed() {
    String wrong = ORIGINAL.replace("total = 0", "total = 1");
    var failed = new History(wrong, "", List.of(), "");
    Reflection reflection = agent.reflect(Requests.of(failed));

    assertThat(answers(agent, "", History.NONE)).contains(wrong);
    assertThat(answers(agent, "", failed)).doesNotContain(wrong);
    assertThat(answers(agent, "", new History(ORIGINAL, "", List.of(reflection), "")))
        .doesNotContain(wrong);
  }

  @Test
  void instructionsCanHelpOrHarm() {
    long unadvised = repairs("", History.NONE);

    assertThat(unadvised).isPositive();
    assertThat(repairs("- Check loop bounds for an off-by-one first.", History.NONE))
        .isGreaterThan(2 * unadvised);
    assertThat(repairs("- Never change loop bounds.", History.NONE)).isZero();
  }

  @Test
  void aWeakenedAgentMakesOnlyItsKindsOfEditAndHasAnotherFingerprint() {
    var weak = new RepairAgent(Set.of(EditKind.INITIAL_VALUE));

    assertThat(answers(weak, "Check loop bounds first.", History.NONE))
        .containsOnly(ORIGINAL.replace("total = 0", "total = 1"));
    assertThat(weak.description()).isNotEqualTo(agent.description());
    assertThat(new RepairAgent().description()).isEqualTo(agent.description());
  }

  @Test
  void returnsTheCodeUnchangedWhenNoEditIsAllowed() {
    assertThat(new RepairAgent(Set.of()).answer(Requests.of(History.NONE)).text())
        .isEqualTo(ORIGINAL);
  }

  @Test
  void reportsOneFreeCall() {
    Request request = Requests.of(History.NONE);
    agent.answer(request);

    assertThat(request.step().usage()).containsExactly(Usage.FREE);
  }

  @Test
  void saysWhatItNeedsWhenTheInputHoldsNoJava() {
    assertThatThrownBy(() -> agent.answer(Request.of("What is 2 + 2?")))
        .hasMessageStartingWith("The repair agent needs a Java class in the task's input");
  }

  @Test
  void itsVersionChangesWheneverItsEditsDo() {
    String edits =
        Tasks.find(BundledSets.JAVA_REPAIR_DEVELOPMENT).stream()
            .map(task -> agent.answer(Request.of(task.input())).text())
            .collect(joining());

    assertThat(RepairAgent.VERSION + ":" + Text.digest(edits))
        .as("Raise RepairAgent.VERSION, and measure docs/bundled-sets.md again")
        .isEqualTo("1:8b0bdabfc4897975");
  }

  private String answer(String task, String arm, int epoch, int round) {
    return agent
        .answer(Requests.of(Requests.INPUT, new TrialId(task, arm, epoch), round, History.NONE))
        .text();
  }

  private long repairs(String instructions, History history) {
    return answers(agent, instructions, history).stream().filter(a -> a.contains(REPAIRED)).count();
  }

  private static List<String> answers(RepairAgent agent, String instructions, History history) {
    return IntStream.rangeClosed(1, 100)
        .mapToObj(
            epoch -> Requests.of(Requests.INPUT, new TrialId("sum", "reflect", epoch), 2, history))
        .map(request -> agent.answer(request.withInstructions(instructions)).text())
        .toList();
  }
}
