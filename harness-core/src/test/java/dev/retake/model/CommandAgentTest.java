package dev.retake.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Description;
import dev.retake.agent.History;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Reflection;
import dev.retake.agent.Request;
import dev.retake.agent.Role;
import dev.retake.agent.Step;
import dev.retake.agent.ToolCall;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.task.TrialId;
import dev.retake.testing.Needs;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class CommandAgentTest {
  @TempDir Path folder;
  private final Request request = Request.of("2+2?");

  private Agent script(String body) throws IOException {
    Needs.program("sh");
    Files.writeString(folder.resolve("agent.sh"), body);
    return Agents.from(
        Fields.read(Files.writeString(folder.resolve("e.yaml"), "command: [sh, agent.sh]")));
  }

  @Test
  void isSentTheRequestAsJson() throws Exception {
    var step =
        new Step(
            new TrialId("t1", "reflect", 2), 3, Role.AGENT, () -> Path.of("/trial"), usage -> {});
    var history = new History("5", "Wrong.", List.of(new Reflection("r", "f", "k")), "");

    Answer sent =
        script("cat")
            .answer(new Request(step, "Be brief.", "2+2?", "$(é) \"2+2?\"", history, null));

    assertThat(Json.read(sent.text()))
        .isEqualTo(
            Json.read(
                """
                {"format":1,"task":"t1","arm":"reflect","epoch":2,"round":3,"role":"agent",
                 "instructions":"Be brief.","input":"2+2?","prompt":"$(é) \\"2+2?\\"","folder":"/trial",
                 "history":{"answer":"5","feedback":"Wrong.","summary":"",
                   "reflections":[{"root_cause":"r","concrete_fix":"f","keep_content":"k"}]}}
                """));
  }

  @Test
  void plainOutputIsTheAnswerWithoutItsLastLineEnd() throws Exception {
    Agent agent = script("echo noise >&2; printf '  return 4\\n\\n'");

    assertThat(agent.answer(Request.of("x".repeat(1 << 20))).text()).isEqualTo("  return 4\n");
    assertThat(Description.of(agent).opaque()).isTrue();
  }

  @Test
  void jsonOutputCarriesToolCallsAndTheUsageOfSeveralModels() throws Exception {
    Agent agent =
        script(
            """
            echo '{"answer":4,"toolCalls":[{"name":"add","arguments":{"a":2},"succeeded":true}],
              "usage":[{"model":"big","input":10,"cachedInput":4,"output":2,"costUsd":0.02},
                       {"model":"small","prompt_tokens":7,"completion_tokens":1}]}'
            """);

    assertThat(agent.answer(request))
        .isEqualTo(Answer.of("4").withToolCalls(List.of(new ToolCall("add", "{\"a\":2}", true))));
    assertThat(request.step().usage())
        .extracting(usage -> new Usage(usage.model(), usage.tokens(), usage.costUsd(), null))
        .containsExactly(
            Usage.of("big", new Tokens(10, 4, 0, 2, 0)).withCost(new BigDecimal("0.02")),
            Usage.of("small", Tokens.of(7, 1)));
  }

  @Test
  void aCrashIsTheAgentsFailureAndItsUsageCounts() throws Exception {
    Agent agent = script("echo '{\"usage\":{\"costUsd\":0.02}}'; echo KeyError >&2; exit 1");

    assertThatThrownBy(() -> agent.answer(request))
        .isInstanceOf(IllegalStateException.class)
        .hasMessage("`sh agent.sh` exited with code 1: KeyError");
    assertThat(request.step().usage())
        .extracting(Usage::costUsd)
        .containsExactly(new BigDecimal("0.02"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          exit 75                                                             | TRANSIENT  | code 75
          kill -TERM $$                                                       | TRANSIENT  | code 143
          ./missing                                                           | FATAL      | code 127
          echo '{"error":{"kind":"rate_limit","message":"Wait"}}'; exit 1     | RATE_LIMIT | reported: Wait
          echo '{"error":{"kind":"transiant"}}'                               | FATAL      | Did you mean "transient"?
          echo '{"answer":"4","usage":{"input":1,"output":1,"cached":1}}'     | FATAL      | unknown key "cached"
          """)
  void someFailuresAreErrors(String body, Kind kind, String words) throws Exception {
    Agent agent = script(body);

    assertThatThrownBy(() -> agent.answer(request))
        .hasMessageContaining(words)
        .isInstanceOfSatisfying(
            InfrastructureException.class, e -> assertThat(e.kind()).isEqualTo(kind));
  }

  @Test
  void aMissingProgramSaysHowToNameOne() {
    assertThatThrownBy(() -> Agents.command("./no-such-agent").answer(request))
        .isInstanceOf(InfrastructureException.class)
        .hasMessageContaining("Name a program on the PATH");
  }

  @Test
  void endlessOutputIsCutOff() throws Exception {
    Needs.program("yes");
    Answer answer = script("yes >&2 & yes").answer(request);

    assertThat(answer.ending()).isEqualTo(Answer.Ending.TRUNCATED);
    assertThat(answer.text()).hasSizeLessThan(20_000);
  }

  @Test
  void anInterruptKillsTheCommandAndItsChildren() throws Exception {
    Needs.program("sleep");
    Needs.program("mv");
    Agent agent = script("sleep 600 & echo $$ $! > pids.tmp; mv pids.tmp pids; wait");
    ExecutorService thread = Executors.newSingleThreadExecutor();
    Future<Answer> call = thread.submit(() -> agent.answer(request));
    while (!Files.exists(folder.resolve("pids"))) {
      Thread.sleep(10);
    }
    List<ProcessHandle> started =
        Pattern.compile("\\s")
            .splitAsStream(Files.readString(folder.resolve("pids")))
            .map(pid -> ProcessHandle.of(Long.parseLong(pid)).orElseThrow())
            .toList();

    thread.shutdownNow();

    assertThatThrownBy(call::get).hasCauseInstanceOf(InterruptedException.class);
    assertThat(started).hasSize(2);
    // A killed orphan that nothing has reaped still counts as alive, but has no command.
    while (started.stream().anyMatch(process -> process.info().command().isPresent())) {
      Thread.sleep(10);
    }
  }
}
