package dev.retake.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Answer.Ending;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.Request;
import dev.retake.agent.Role;
import dev.retake.agent.Step;
import dev.retake.agent.ToolCall;
import dev.retake.cost.Endpoint;
import dev.retake.cost.Price;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Secrets;
import dev.retake.task.TrialId;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingTest {
  @TempDir Path folder;
  private final MockServer server =
      MockServer.answering(call -> MockReply.text("reply " + call.number()));
  private final Model model =
      Model.named("mock").baseUrl(server.baseUrl()).price(Price.of(1, 4)).build();
  private final Model keyless =
      Model.named("mock").baseUrl(server.baseUrl()).apiKeyEnv("RETAKE_UNSET").build();

  @AfterEach
  void stop() {
    server.close();
  }

  private Path file() {
    return folder.resolve("replies.jsonl");
  }

  private static Request ask(String task, String arm, int epoch, int round, String prompt) {
    return Request.of(
        new Step(new TrialId(task, arm, epoch), round, Role.AGENT, () -> null, usage -> {}),
        prompt);
  }

  private static Request ask(String task, String prompt) {
    return ask(task, "single", 1, 1, prompt);
  }

  private static List<String> answers(Agent agent, Request... requests) throws Exception {
    List<String> texts = new ArrayList<>();
    for (Request request : requests) {
      texts.add(agent.answer(request).text());
    }
    return texts;
  }

  @Test
  void opensFormatOneAndWritesItBackUnchanged() throws Exception {
    Path fixture = Path.of(getClass().getResource("recording-format-1.jsonl").toURI());
    Request request = ask("double-4", "Double 4");

    Answer answer = Recording.replay(fixture, keyless).answer(request);

    assertThat(answer)
        .isEqualTo(
            Answer.of("8")
                .withToolCalls(List.of(new ToolCall("multiply", "{\"a\":4,\"b\":2}", true))));
    assertThat(request.step().usage())
        .containsExactly(
            new Usage("mock", new Tokens(10, 4, 0, 5, 2), new BigDecimal("0.00003"), null));
    Files.copy(fixture, file());
    RecordingFile.toWrite(file()).sort();
    assertThat(file()).hasSameTextualContentAs(fixture);
  }

  @Test
  void differentInputsToOneTemplateAreDifferentEntries() throws Exception {
    Agent doubler = request -> Answer.of("" + 2 * Integer.parseInt(request.prompt().substring(7)));
    answers(Recording.record(file(), doubler), ask("t", "Double 4"), ask("t", "Double 9"));

    Agent replay = Recording.replay(file(), request -> Answer.of("never asked"));

    assertThat(Files.readAllLines(file())).hasSize(2);
    assertThat(answers(replay, ask("t", "Double 4"), ask("t", "Double 9")))
        .containsExactly("8", "18");
  }

  @Test
  void aNullReplyThatWasCutOffReplaysAsTruncatedWithItsTokens() throws Exception {
    try (var cutOff =
        MockServer.replying(MockReply.message("{\"content\":null}", "length").withTokens(7, 64))) {
      Model live = Model.named("mock").baseUrl(cutOff.baseUrl()).build();
      for (Supplier<Agent> run :
          List.<Supplier<Agent>>of(
              () -> Recording.record(file(), live), () -> Recording.replay(file(), keyless))) {
        Request request = ask("t", "Think");

        assertThat(run.get().answer(request)).isEqualTo(Answer.of("").withEnding(Ending.TRUNCATED));
        assertThat(request.step().usage())
            .extracting(Usage::tokens)
            .containsExactly(Tokens.of(7, 64));
      }
      assertThat(cutOff.calls()).hasSize(1);
    }
  }

  @Test
  void epochsRoundsArmsAndVotesEachKeepTheirOwnReply() throws Exception {
    Supplier<Request[]> requests =
        () -> {
          Request vote = ask("t", "single", 1, 1, "Q");
          return new Request[] {
            vote,
            vote,
            ask("t", "single", 2, 1, "Q"),
            ask("t", "retry", 1, 2, "Q"),
            ask("t", "retry", 1, 3, "Q"),
            ask("t", "feedback", 1, 2, "Q")
          };
        };

    List<String> recorded = answers(Recording.record(file(), model), requests.get());

    assertThat(recorded).doesNotHaveDuplicates();
    assertThat(answers(Recording.replay(file(), keyless), requests.get())).isEqualTo(recorded);
    assertThat(server.calls()).hasSize(6);
  }

  @Test
  void onlyTheFirstRoundIsFoundUnderAnotherArmsName() throws Exception {
    answers(
        Recording.record(file(), model),
        ask("t", "single", 1, 1, "Q"),
        ask("t", "retry", 1, 2, "Q"));
    Agent replay = Recording.replay(file(), keyless);

    assertThat(answers(replay, ask("t", "reflect", 1, 1, "Q"))).containsExactly("reply 1");
    assertThatThrownBy(() -> replay.answer(ask("t", "reflect", 1, 2, "Q")))
        .hasMessageContaining("Nothing was recorded for that round.");
  }

  @Test
  void aMissIsAnErrorThatShowsWhatChanged() throws Exception {
    String start = "Some long preamble. ".repeat(9);
    Recording.record(file(), model).answer(ask("t", start + "Be brief."));
    Agent replay =
        Recording.replay(
            file(), Model.named("mock").baseUrl(server.baseUrl()).temperature(0.5).build());

    assertThatThrownBy(() -> replay.answer(ask("t", start + "Be exact.")))
        .isInstanceOf(InfrastructureException.class)
        .hasMessageEndingWith(
            """
            replies.jsonl has no reply to this request. To record it, run once with mode: record, \
            or Recording.record, in place of replay. "prompt" changed:
              recorded: "...e long preamble. Some long preamble. Be brief."
              now:      "...e long preamble. Some long preamble. Be exact."
            "temperature" changed:
              recorded: ""
              now:      "0.5"
            It was made by the agent in round 1 of t [single, epoch 1].\
            """);
  }

  @Test
  void aCrashAtAnyByteKeepsEveryWholeReply() throws Exception {
    answers(Recording.record(file(), model), ask("a", "é"), ask("b", "é"));
    byte[] whole = Files.readAllBytes(file());
    for (int length = whole.length / 2; length < whole.length; length++) {
      Files.write(file(), Arrays.copyOf(whole, length));

      List<String> resumed =
          answers(Recording.record(file(), model), ask("a", "é"), ask("b", "é"), ask("c", "é"));

      assertThat(resumed.get(0)).isEqualTo("reply 1");
      assertThat(
              answers(
                  Recording.replay(file(), keyless), ask("a", "é"), ask("b", "é"), ask("c", "é")))
          .isEqualTo(resumed);
    }
  }

  @Test
  void theSortedFileDoesNotDependOnTheOrderOfReplies() throws Exception {
    Agent echo = request -> Answer.of(request.prompt());
    Path other = folder.resolve("other.jsonl");
    answers(Recording.record(file(), echo), ask("a", "1"), ask("b", "2"), ask("a", "3"));
    answers(Recording.record(other, echo), ask("b", "2"), ask("a", "3"), ask("a", "1"));

    RecordingFile.toWrite(file()).sort();
    RecordingFile.toWrite(other).sort();

    assertThat(file()).hasSameBinaryContentAs(other);
    assertThat(Files.readAllLines(file())).hasSize(3);
  }

  @Test
  void theAgentsFailuresAndBilledAttemptsReplayButOutagesDoNot() throws Exception {
    try (var flaky =
        MockServer.replying(
            MockReply.message("{}", "error"),
            MockReply.text("ok"),
            MockReply.error(400, "context_length_exceeded", "Too long."),
            MockReply.dropped())) {
      Agent record = Recording.record(file(), Model.named("mock").baseUrl(flaky.baseUrl()).build());
      Request retried = ask("a", "Q");
      assertThatThrownBy(() -> record.answer(retried)).isInstanceOf(InfrastructureException.class);
      record.answer(retried);
      assertThatThrownBy(() -> record.answer(ask("b", "Q")))
          .isInstanceOf(IllegalStateException.class);
      assertThatThrownBy(() -> record.answer(ask("c", "Q")))
          .isInstanceOf(InfrastructureException.class);
    }
    Agent replay = Recording.replay(file(), keyless);
    Request again = ask("a", "Q");

    assertThat(replay.answer(again).text()).isEqualTo("ok");
    assertThat(again.step().usage()).hasSize(2);
    assertThatThrownBy(() -> replay.answer(ask("b", "Q")))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("too long");
    assertThatThrownBy(() -> replay.answer(ask("c", "Q"))).hasMessageContaining("has no reply");
  }

  @Test
  void keysAreNotRecorded() throws Exception {
    String key = "sk-recording-0123456789";
    Secrets.register(key);
    Agent leaky = request -> Answer.of(key).withToolCalls(List.of(ToolCall.of("login", key)));

    Recording.record(file(), leaky).answer(ask("t", "Use " + key));

    assertThat(file()).content().contains("Use [key]").doesNotContain(key);
  }

  @Test
  void replayIsDescribedWithoutAKeyOrARemoteEndpoint() throws Exception {
    Files.writeString(file(), "");
    Files.writeString(
        folder.resolve("e.yaml"),
        "model: {name: m, apiKeyEnv: RETAKE_UNSET}\n"
            + "recording: {file: replies.jsonl, mode: replay}");

    Description description = Description.of(Agents.from(Fields.read(folder.resolve("e.yaml"))));

    assertThat(description.settings()).containsEntry("recording", "replies.jsonl");
    assertThat(description.endpoints()).extracting(Endpoint::remote).containsExactly(false);
    assertThatThrownBy(() -> Recording.record(file(), keyless).description())
        .hasMessageContaining("RETAKE_UNSET is not set");
  }

  @Test
  void aFileSavedOnWindowsReplays() throws Exception {
    Recording.record(file(), model).answer(ask("t", "one\ntwo"));
    Files.writeString(file(), "\uFEFF" + Files.readString(file()).replace("\n", "\r\n") + "\r\n");

    assertThat(answers(Recording.replay(file(), keyless), ask("t", "one\r\ntwo")))
        .containsExactly("reply 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <<<<<<< HEAD              | replies.jsonl:1: a recording has one JSON object on each line
          {"id":"a","input":"2+2"}  | replies.jsonl:1: this is no line of a recording
          {"format":2,"request":{}} | has format 2, but this Retake reads format 1
          """)
  void anotherFileIsRefusedAndLeftAlone(String content, String message) throws Exception {
    Files.writeString(file(), content);

    assertThatThrownBy(() -> Recording.record(file(), model))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
    assertThat(file()).hasContent(content);
  }

  @Test
  void wholeRepliesAreNeverTakenForATornLine() throws Exception {
    answers(Recording.record(file(), model), ask("a", "Q"), ask("b", "Q"));
    String whole = Files.readString(file());

    Files.writeString(file(), whole.replace("\n", ""));
    assertThatThrownBy(() -> Recording.record(file(), model)).isInstanceOf(BadInputException.class);
    Files.writeString(file(), whole.replace("\n", "\r"));
    answers(Recording.record(file(), model), ask("c", "Q"));

    assertThat(
            answers(Recording.replay(file(), keyless), ask("a", "Q"), ask("b", "Q"), ask("c", "Q")))
        .containsExactly("reply 1", "reply 2", "reply 3");
  }

  @Test
  void aMissingRecordingSaysHowToMakeIt() {
    assertThatThrownBy(() -> Recording.of(file(), model))
        .hasMessageContaining("Run with RETAKE_RECORD=true");
  }

  @Test
  void theLoopHearsOfACallsDeadlineWhileItIsRecorded() throws Exception {
    List<Duration> deadlines = new ArrayList<>();
    var loop =
        new Step.Observer() {
          @Override
          public void record(Usage call) {}

          @Override
          public void awaiting(Duration deadline) {
            deadlines.add(deadline);
          }
        };
    var step = new Step(new TrialId("t", "single", 1), 1, Role.AGENT, () -> null, loop);

    Recording.record(file(), model).answer(Request.of(step, "Q"));

    assertThat(deadlines).containsExactly(Deadline.DEFAULT);
  }
}
