package dev.retake.sets.repair;

import static java.util.stream.Collectors.joining;

import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.Reflection;
import dev.retake.agent.Reflector;
import dev.retake.agent.Request;
import dev.retake.cost.Usage;
import java.util.List;
import java.util.Map;

/**
 * Reads the feedback of {@code java-tests} by fixed rules, and names the kinds of edit that suit
 * the failure. It is not a language model, and knows nothing of any one task.
 */
public final class RepairReflector implements Reflector, Described {
  @Override
  public Reflection reflect(Request request) {
    request.step().record(Usage.FREE);
    List<Failure> failures = Failure.in(request.history().feedback());
    Code original = Code.in(request.input());
    String keep =
        Code.in(request.history().answer())
            .changeFrom(original)
            .map(change -> "Keep the original code: changing " + change + " did not repair it.")
            .orElse("Keep the rest of the original code.");
    return new Reflection(rootCause(failures), fix(failures, request), keep);
  }

  private static String rootCause(List<Failure> failures) {
    return failures.stream()
        .findFirst()
        .map(first -> "It fails because " + first.kind().phrase() + ". " + first.evidence())
        .orElse("The feedback names no failing case.");
  }

  private static String fix(List<Failure> failures, Request request) {
    List<EditKind> possible =
        Program.editsOf(Code.in(request.input()), "").stream().map(CodeEdit::kind).toList();
    List<EditKind> cures =
        failures.stream()
            .flatMap(failure -> failure.kind().cures().stream())
            .distinct()
            .filter(possible::contains)
            .limit(3)
            .toList();
    if (cures.isEmpty()) {
      return "Try a different edit.";
    }
    return "Check "
        + cures.get(0).phrase()
        + " first."
        + cures.stream()
            .skip(1)
            .map(kind -> " Then check " + kind.phrase() + ".")
            .collect(joining());
  }

  @Override
  public Description description() {
    return Description.of(Map.of("type", "repair-rules", "version", RepairAgent.VERSION));
  }
}
