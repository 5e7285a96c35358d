package dev.retake.check;

import static java.util.stream.Collectors.joining;

import dev.retake.agent.Description;
import dev.retake.agent.ToolCall;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.task.Task;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Rules on tool calls that hold for every task. At least one must be set. */
public final class ToolRules implements BuiltInCheck {
  private static final int UNLIMITED = Integer.MAX_VALUE;
  static final ToolRules NONE = new ToolRules(null, UNLIMITED, false);

  private final @Nullable Set<String> allowed;
  private final int maxCalls;
  private final boolean succeeded;

  private ToolRules(@Nullable Set<String> allowed, int maxCalls, boolean succeeded) {
    if (maxCalls < 0) {
      throw new IllegalArgumentException("maxCalls must not be negative, but was " + maxCalls);
    }
    this.allowed = allowed;
    this.maxCalls = maxCalls;
    this.succeeded = succeeded;
  }

  static ToolRules from(Fields spec) {
    spec.allow("type", "allowed", "maxCalls", "succeeded");
    Set<String> allowed = spec.has("allowed") ? new TreeSet<>(spec.texts("allowed")) : null;
    int most = spec.integer("maxCalls", UNLIMITED);
    return spec.valid(
        "maxCalls", () -> new ToolRules(allowed, most, spec.flag("succeeded", false)).someSet());
  }

  /** No other tool may be called. */
  public ToolRules allowed(String... names) {
    return new ToolRules(new TreeSet<>(List.of(names)), maxCalls, succeeded);
  }

  public ToolRules maxCalls(int most) {
    return new ToolRules(allowed, most, succeeded);
  }

  /** Every call must be reported as having succeeded. */
  public ToolRules succeeded() {
    return new ToolRules(allowed, maxCalls, true);
  }

  private ToolRules someSet() {
    if (allowed == null && maxCalls == UNLIMITED && !succeeded) {
      throw new IllegalArgumentException("tool-rules needs allowed, maxCalls or succeeded");
    }
    return this;
  }

  @Override
  public CheckResult check(Attempt attempt) {
    validate(attempt.task());
    Set<String> faults = new LinkedHashSet<>();
    if (attempt.toolCalls().size() > maxCalls) {
      faults.add(
          attempt.toolCalls().size() + " tool calls were made; the most is " + maxCalls + ".");
    }
    for (ToolCall call : attempt.toolCalls()) {
      String name = ToolCallsCheck.quoted(call);
      if (allowed != null && !allowed.contains(call.name())) {
        faults.add("The tool " + name + " is not allowed.");
      }
      if (succeeded && !Boolean.TRUE.equals(call.succeeded())) {
        faults.add(
            "A call to "
                + name
                + (call.succeeded() == null ? " has no known result." : " failed."));
      }
    }
    return faults.isEmpty()
        ? CheckResult.pass()
        : CheckResult.fail(faults.stream().limit(5).collect(joining(" ")));
  }

  @Override
  public void validate(Task task) {
    try {
      someSet();
    } catch (IllegalArgumentException e) {
      throw new BadInputException(e.getMessage() + ".");
    }
  }

  @Override
  public Set<String> fields() {
    return Set.of();
  }

  @Override
  public Description description() {
    return Description.of(
        Map.of(
            "type",
            "tool-rules",
            "allowed",
            allowed == null ? "any" : allowed.toString(),
            "maxCalls",
            maxCalls == UNLIMITED ? "any" : String.valueOf(maxCalls),
            "succeeded",
            String.valueOf(succeeded)));
  }
}
