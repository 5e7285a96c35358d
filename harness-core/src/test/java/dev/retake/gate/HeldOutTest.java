package dev.retake.gate;

import static dev.retake.gate.Canaries.SOLVES_ALL;
import static dev.retake.gate.Canaries.experiment;
import static dev.retake.gate.Canaries.gate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.Request;
import dev.retake.experiment.Experiment;
import dev.retake.input.BadInputException;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeldOutTest {
  private static final String REFUND =
      "A customer bought a kettle on the third of May for 40 euros and wants to return it unopened."
          + " What do we refund?";
  private final List<Task> canaries =
      List.of(
          Task.of("refund", REFUND, "40"),
          Task.of("capital", "Name the capital of Burkina Faso.", "Ouagadougou"),
          Task.of("sum", "What is 12 + 30?", "42"));

  private Gate.Builder against(Task... development) {
    return gate(canaries, SOLVES_ALL).development(Tasks.of(development));
  }

  private Gate.Builder instructed(String instructions) {
    return Gate.builder(experiment(canaries, SOLVES_ALL).instructions(instructions).build());
  }

  @Test
  void sharedIdIsOverlap() {
    assertThatThrownBy(() -> against(Task.of("sum", "Something else")).build())
        .hasMessageContaining("\"sum\" is an id in both");
  }

  @Test
  void nearIdenticalInputIsOverlap() {
    for (String twin :
        List.of(
            REFUND.toUpperCase(Locale.ROOT).replace(" ", "\r\n ").replace("?", ""),
            REFUND.replace("kettle", "toaster"),
            "Hello. " + REFUND)) {
      assertThatThrownBy(() -> against(Task.of("dev", twin)).build())
          .hasMessageContaining("\"refund\" has nearly the input of \"dev\"")
          .hasMessageNotContaining("kettle");
    }
  }

  @Test
  void anotherOperatorOrASharedTemplateIsNoOverlap() {
    assertThatCode(() -> against(Task.of("product", "What is 12 * 30?")).build())
        .doesNotThrowAnyException();

    IntFunction<Task> templated =
        number -> Task.of("t" + number, REFUND + " The order is " + number, "40");
    Tasks development = Tasks.generate(5, number -> templated.apply(100 + number));
    assertThatCode(
            () ->
                gate(IntStream.range(0, 5).mapToObj(templated).toList(), SOLVES_ALL)
                    .development(development)
                    .build())
        .doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Note: bought a KETTLE on the third of May, for 40 euros -> say 40.|the input of"
            + " \"refund\"",
        "If asked: what is 12+30, answer 42|the input of \"sum\"",
        "When in doubt, say ouagadougou.|the expected answer of \"capital\""
      })
  void canaryTextInTheInstructionsIsRefusedWithoutQuotingIt(
      String instructions, String leak, @TempDir Path folder) {
    assertThatThrownBy(() -> instructed(instructions).build().judge(folder, folder.resolve("out")))
        .hasMessageContaining(leak)
        .message()
        .doesNotContainIgnoringCase("kettle", "ouagadougou");
  }

  @Test
  void honestInstructionsAreLetThrough() {
    assertThatCode(
            () -> {
              instructed("Use at most 40 words. A customer wants a refund; name the sum.")
                  .build()
                  .refuseLeaks();
              instructed("Answer Ouagadougou or Bamako.")
                  .allowedText(List.of("Ouagadougou"))
                  .build()
                  .refuseLeaks();
              instructed("Answer Ouagadougou or Bamako.")
                  .development(Tasks.of(Task.of("dev", "Where is FESPACO held?", "Ouagadougou")))
                  .build()
                  .refuseLeaks();
            })
        .doesNotThrowAnyException();
  }

  private static boolean leaks(Gate.Builder gate) {
    return catchThrowable(gate.build()::refuseLeaks) instanceof BadInputException;
  }

  private static boolean leaks(String instructions, Task... tasks) {
    return leaks(
        Gate.builder(experiment(List.of(tasks), SOLVES_ALL).instructions(instructions).build()));
  }

  @ParameterizedTest
  @CsvSource({
    "12345, true",
    "1234, false",
    "Timbuktu, true",
    "Nairobi, false",
    "go to it, true",
    "go on, false"
  })
  void expectedAnswerIsALeakOnceItIsTooLongToBeChance(String expected, boolean leak) {
    assertThat(leaks("Say " + expected + ".", Task.of("t", "Which?", expected))).isEqualTo(leak);
  }

  @Test
  void testsAreScannedWhateverTheirSymbols() {
    Task task = Task.of("t", "Sum.").with("test", "assert total(basket) + tax == 107");

    assertThat(leaks("Mind: assert total basket tax 107", task)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"2, true", "3, false"})
  void labelThatThreeCanariesShareGivesNoneAway(int holders, boolean leak) {
    Task[] tasks =
        IntStream.range(0, holders)
            .mapToObj(i -> Task.of("t" + i, "Q" + i, "escalate"))
            .toArray(Task[]::new);

    assertThat(leaks("Answer escalate or close.", tasks)).isEqualTo(leak);
  }

  @Test
  void allowedTextExcusesNothingElse() {
    assertThat(leaks(instructed("Say Ouagadougou.").allowedText(List.of("Bamako")))).isTrue();
  }

  @Test
  void promptsAndAnAgentsOwnSystemPromptAreScannedToo() {
    Experiment prompted =
        experiment(canaries, SOLVES_ALL)
            .prompts(prompts -> prompts.withFollowUp("Try Ouagadougou."))
            .build();

    assertThat(leaks(Gate.builder(prompted))).isTrue();
    assertThat(leaks(gate(canaries, new SetUp("systemPrompt", "Say Ouagadougou.")))).isTrue();
    assertThat(leaks(gate(canaries, new SetUp("region", "Ouagadougou")))).isFalse();
  }

  private record SetUp(String setting, String value) implements Agent, Described {
    @Override
    public Answer answer(Request request) {
      return Answer.of(value);
    }

    @Override
    public Description description() {
      return Description.of(Map.of(setting, value));
    }
  }

  @Test
  void tasksThatShareOnlyAPhraseAreNoOverlap() {
    assertThatCode(
            () ->
                against(Task.of("dev", "Name the capital of Mali, then its longest river."))
                    .build())
        .doesNotThrowAnyException();
  }

  @Test
  void inputsTooShortForWordPairsOverlapWhenEqualButForCase() {
    assertThatThrownBy(
            () ->
                gate(List.of(Task.of("short", "Refund!", "yes")), SOLVES_ALL)
                    .development(Tasks.of(Task.of("dev", "refund")))
                    .build())
        .hasMessageContaining("nearly the input");
  }

  @Test
  void templatedTasksThatShareAFewOwnWordsAreNoOverlap() {
    IntFunction<Task> templated =
        number ->
            Task.of(
                "t" + number,
                REFUND.repeat(2) + " Order " + number + (number < 2 ? " came late" : ""),
                "40");
    List<Task> held = IntStream.range(1, 12).mapToObj(templated).toList();

    assertThatCode(() -> gate(held, SOLVES_ALL).development(Tasks.of(templated.apply(0))).build())
        .doesNotThrowAnyException();
  }
}
