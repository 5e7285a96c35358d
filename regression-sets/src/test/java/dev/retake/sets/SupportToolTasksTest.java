package dev.retake.sets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Request;
import dev.retake.agent.ToolCall;
import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.check.Checks;
import dev.retake.input.Json;
import dev.retake.model.Model;
import dev.retake.sets.SupportTools.Tool;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.testing.MockReply;
import dev.retake.testing.MockServer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SupportToolTasksTest {
  private static final Map<String, Check> SCHEMAS =
      SupportTools.all().stream()
          .collect(Collectors.toMap(Tool::name, tool -> Checks.jsonSchema(tool.schema())));

  static Stream<Task> tasks() {
    return Stream.concat(
        Tasks.find(BundledSets.TOOLS_DEVELOPMENT).stream(),
        Tasks.find(BundledSets.TOOLS_CANARY).stream());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("tasks")
  void theReferencePassesFitsTheToolsAndInventsNoIdentifier(Task task) throws Exception {
    assertThat(passes(task, reference(task))).isTrue();
    for (ToolCall call : reference(task)) {
      assertThat(SCHEMAS.get(call.name()).check(Attempt.of(task, call.arguments())))
          .isEqualTo(CheckResult.pass());
      Map<String, Object> identifiers = new HashMap<>(Json.objectsIn(call.arguments()).get(0));
      identifiers.keySet().retainAll(Set.of("order", "account", "sku", "email"));
      identifiers.values().forEach(value -> assertThat(task.input()).contains(value.toString()));
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("tasks")
  void noCallMissingArgumentsOrAFurtherCallFails(Task task) throws Exception {
    List<ToolCall> bare =
        reference(task).stream().map(call -> ToolCall.of(call.name(), "{}")).toList();
    List<ToolCall> further = new ArrayList<>(reference(task));
    further.add(ToolCall.of("cancel_order", "{\"order\": 1}"));

    assertThat(passes(task, List.of())).isFalse();
    assertThat(passes(task, bare)).isFalse();
    assertThat(passes(task, further)).isFalse();
  }

  @Test
  void eachSetNeedsEveryTool() {
    for (Tasks set :
        List.of(Tasks.find(BundledSets.TOOLS_DEVELOPMENT), Tasks.find(BundledSets.TOOLS_CANARY))) {
      assertThat(set.stream().flatMap(task -> reference(task).stream()).map(ToolCall::name))
          .hasSameElementsAs(SCHEMAS.keySet());
    }
  }

  @Test
  void aModelIsOfferedTheTools() throws Exception {
    try (var server = MockServer.replying(MockReply.text(""))) {
      SupportTools.offerTo(Model.named("mock").baseUrl(server.baseUrl()))
          .build()
          .answer(Request.of("Hello."));

      assertThat(Json.write(server.calls().get(0).json().get("tools")))
          .contains(SCHEMAS.keySet())
          .contains("\"maximum\":20000");
    }
  }

  private static List<ToolCall> reference(Task task) {
    return ((List<?>) task.value("toolCalls"))
        .stream()
            .map(call -> (Map<?, ?>) call)
            .map(
                call -> ToolCall.of(call.get("name").toString(), Json.write(call.get("arguments"))))
            .toList();
  }

  private static boolean passes(Task task, List<ToolCall> calls) throws Exception {
    return Checks.toolCalls().check(Attempt.of(task, "").withToolCalls(calls)).passed();
  }
}
