package dev.retake.check;

import static java.util.stream.Collectors.joining;

import dev.retake.agent.ToolCall;
import dev.retake.input.Fields;
import dev.retake.input.Text;
import dev.retake.task.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Compares an answer's tool calls with those that its task lists in {@code toolCalls}. */
public final class ToolCallsCheck extends FieldCheck<List<ExpectedCall>> {

  private final boolean ordered;
  private final boolean extraCalls;
  private final boolean extraArguments;

  ToolCallsCheck(String field, boolean ordered, boolean extraCalls, boolean extraArguments) {
    super(field);

    this.ordered = ordered;
    this.extraCalls = extraCalls;
    this.extraArguments = extraArguments;
  }

  static ToolCallsCheck from(Fields spec) {
    spec.allow("type", "field", "ordered", "extraCalls", "extraArguments");
    return new ToolCallsCheck(
        spec.text("field", "toolCalls"),
        spec.flag("ordered", false),
        spec.flag("extraCalls", false),
        spec.flag("extraArguments", false));
  }

  /** Reads this task field in place of {@code toolCalls}. */
  public ToolCallsCheck field(String name) {
    return new ToolCallsCheck(name, ordered, extraCalls, extraArguments);
  }

  /** The calls must come in the listed order. */
  public ToolCallsCheck ordered() {
    return new ToolCallsCheck(field, true, extraCalls, extraArguments);
  }

  /** Calls that the task doesn't list are allowed. */
  public ToolCallsCheck extraCalls() {
    return new ToolCallsCheck(field, ordered, true, extraArguments);
  }

  /** Arguments that the task doesn't list are allowed. */
  public ToolCallsCheck extraArguments() {
    return new ToolCallsCheck(field, ordered, extraCalls, true);
  }

  @Override
  List<ExpectedCall> expected(Task task) {
    List<ExpectedCall> calls = ExpectedCall.in(task, field);
    if (calls.isEmpty() && extraCalls) {
      throw task.error(
          "lists no tool calls, so with extraCalls every answer passes. List one, or turn it off.");
    }
    return calls;
  }

  @Override
  CheckResult compare(List<ExpectedCall> expected, Attempt attempt) {
    List<ToolCall> actual = attempt.toolCalls();
    Pairing pairing =
        Pairing.of(
            expected,
            actual,
            (want, call) -> want.name().equals(call.name()) && fault(want, call).isEmpty());
    List<ToolCall> spare =
        new ArrayList<>(pairing.unpairedActual().stream().map(actual::get).toList());
    List<String> faults = new ArrayList<>();
    pairing.unpairedExpected().forEach(e -> faults.add(unmet(expected.get(e), spare)));
    int met = expected.size() - faults.size();
    if (faults.isEmpty() && ordered && !pairing.keepsOrder()) {
      faults.add("The tool calls are in the wrong order.");
    }
    if (!extraCalls) {
      spare.forEach(call -> faults.add("A call to " + quoted(call) + " was not called for."));
    }
    return faults.isEmpty()
        ? CheckResult.pass()
        : CheckResult.fail(faults.stream().distinct().limit(5).collect(joining(" ")))
            .withScore((double) met / (met + faults.size()));
  }

  /** Blames a spare call of the same name, which is then no longer spare. */
  private String unmet(ExpectedCall want, List<ToolCall> spare) {
    for (int i = 0; i < spare.size(); i++) {
      if (spare.get(i).name().equals(want.name())) {
        ToolCall call = spare.remove(i);
        return "In the arguments of " + quoted(call) + ", " + fault(want, call) + ".";
      }
    }
    return "A required tool call is missing.";
  }

  private String fault(ExpectedCall want, ToolCall call) {
    if (want.arguments() == null) {
      return "";
    }
    Object arguments = ExpectedCall.parse(call.arguments());
    return arguments == null
        ? "the JSON is broken"
        : new JsonDifference(want.arguments(), arguments, extraArguments).toString();
  }

  static String quoted(ToolCall call) {
    return "\"" + Text.head(call.name(), 60) + "\"";
  }

  @Override
  Map<String, Object> options() {
    return Map.of(
        "type", "tool-calls",
        "ordered", ordered,
        "extraCalls", extraCalls,
        "extraArguments", extraArguments);
  }
}
