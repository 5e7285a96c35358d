package dev.retake.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.ToolCall;
import dev.retake.task.Task;
import java.util.List;
import org.junit.jupiter.api.Test;

class ToolChecksTest {
  private static final ToolCall FIND = new ToolCall("find", "{\"id\":7}", true);
  private static final ToolCall REFUND = new ToolCall("refund", "{\"usd\":25.0}", true);
  private static final String BOTH = "[\"find\", {\"name\":\"refund\",\"arguments\":{\"usd\":25}}]";

  private static CheckResult run(Check check, String expected, ToolCall... calls) throws Exception {
    Task task = Task.of("t", "q").with("tool_calls", expected);
    return check.check(Attempt.of(task, "").withToolCalls(List.of(calls)));
  }

  @Test
  void orderCountsOnlyWhenAskedFor() throws Exception {
    assertThat(run(Checks.toolCalls(), BOTH, REFUND, FIND).passed()).isTrue();
    assertThat(run(Checks.toolCalls().ordered(), "find, refund", FIND, REFUND).passed()).isTrue();
    assertThat(run(Checks.toolCalls().ordered(), BOTH, REFUND, FIND).feedback())
        .isEqualTo("The tool calls are in the wrong order.");
  }

  @Test
  void aRepeatedCallFailsUnlessExtraCallsAreAllowed() throws Exception {
    assertThat(run(Checks.toolCalls(), BOTH, FIND, REFUND, REFUND).feedback())
        .isEqualTo("A call to \"refund\" was not called for.");
    assertThat(run(Checks.toolCalls().extraCalls(), BOTH, FIND, REFUND, REFUND).passed()).isTrue();
    assertThat(run(Checks.toolCalls(), "[]", FIND).passed()).isFalse();
  }

  @Test
  void feedbackNamesNeitherAMissingToolNorAValue() throws Exception {
    assertThat(run(Checks.toolCalls(), BOTH, ToolCall.of("refund", "{\"usd\":9}")).feedback())
        .isEqualTo(
            "A required tool call is missing. In the arguments of \"refund\", $.usd differs.");
    assertThat(run(Checks.toolCalls(), BOTH, FIND, ToolCall.of("refund", "{usd")).feedback())
        .endsWith("the JSON is broken.");
  }

  @Test
  void aLooseExpectationDoesNotUseUpAStrictOnesCall() throws Exception {
    String expected = "[\"find\", {\"name\":\"find\",\"arguments\":{\"id\":7}}]";
    assertThat(run(Checks.toolCalls(), expected, FIND, ToolCall.of("find", "{\"id\":8}")).passed())
        .isTrue();
  }

  @Test
  void extraArgumentsCanBeAllowedAndAMisspeltKeyIsRefused() throws Exception {
    ToolCall wordy = ToolCall.of("refund", "{\"usd\":25,\"why\":\"late\"}");
    assertThat(run(Checks.toolCalls(), BOTH, FIND, wordy).passed()).isFalse();
    assertThat(run(Checks.toolCalls().extraArguments(), BOTH, FIND, wordy).passed()).isTrue();
    assertThatThrownBy(() -> run(Checks.toolCalls(), "[{\"name\":\"find\",\"args\":{}}]"))
        .hasMessageContaining("has an unusable call");
  }

  @Test
  void rulesLimitNamesCountAndFailures() throws Exception {
    Check rules = Checks.toolRules().allowed("find").maxCalls(1).succeeded();
    assertThat(run(rules, "", FIND).passed()).isTrue();
    assertThat(run(rules, "", new ToolCall("find", "", false), ToolCall.of("rm", "")).feedback())
        .isEqualTo(
            "2 tool calls were made; the most is 1. A call to \"find\" failed. The tool \"rm\" is"
                + " not allowed. A call to \"rm\" has no known result.");
    assertThatThrownBy(() -> run(Checks.toolRules(), ""))
        .hasMessageContaining("needs allowed, maxCalls or succeeded");
  }
}
