package dev.retake.sets.evolve;

import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Judges each distinct answer to a task once. The bundled tests are deterministic, and the repair
 * agent has few answers to give, so this changes only how long the example takes.
 */
final class RememberedCheck implements Check, Described {
  private final Check check;
  private final Map<List<String>, CheckResult> results = new ConcurrentHashMap<>();

  RememberedCheck(Check check) {
    this.check = check;
  }

  @Override
  public CheckResult check(Attempt attempt) throws Exception {
    List<String> key = List.of(attempt.task().id(), attempt.answer());
    if (!results.containsKey(key)) {
      results.putIfAbsent(key, check.check(attempt));
    }
    return results.get(key);
  }

  @Override
  public Set<String> fields() {
    return check.fields();
  }

  @Override
  public boolean mayQuoteKey() {
    return check.mayQuoteKey();
  }

  @Override
  public Description description() {
    return Description.of(check);
  }
}
