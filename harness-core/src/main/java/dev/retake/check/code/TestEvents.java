package dev.retake.check.code;

import static java.util.Objects.requireNonNullElse;

import dev.retake.agent.InfrastructureException;
import dev.retake.check.CheckResult;
import dev.retake.input.Text;
import dev.retake.sandbox.ProgramResult;
import dev.retake.task.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gathers the events of one test run, and makes the verdict and feedback of them. */
final class TestEvents implements Consumer<String> {
  private static final int MOST_PROBLEMS = 5;
  private static final int ROOM_FOR_PROBLEMS = 590;

  private final String proof = UUID.randomUUID().toString();
  private final List<String> problems = new ArrayList<>();
  private @Nullable String current;
  private @Nullable String brokenTest;
  private int planned;
  private int begun;
  private int passed;
  private boolean failed;
  private boolean proven;

  /** With the number of cases that the test's source shows, in case it is cut short. */
  TestEvents(int planned) {
    this.planned = planned;
  }

  /** What the runner must send back once the tests have run to their end. */
  String proof() {
    return proof;
  }

  @Override
  public void accept(String event) {
    String[] parts = event.split(" ", 2);
    String text = parts.length > 1 ? parts[1] : "";
    switch (parts[0]) {
      case "planned" -> planned = text.matches("\\d{1,9}") ? Integer.parseInt(text) : planned;
      case "case" -> {
        current = text;
        begun++;
      }
      case "passed" -> {
        passed++;
        current = null;
      }
      case "failed" -> {
        problem("Failed case " + requireNonNullElse(current, "") + ": " + text);
        current = null;
      }
      case "skipped" -> {
        begun--;
        planned--;
        current = null;
      }
      case "problem" -> problem(text);
      case "broken" -> brokenTest = text;
      case "proof" -> proven = text.equals(proof);
      default -> {}
    }
  }

  void problem(String text) {
    failed = true;
    if (problems.size() < MOST_PROBLEMS) {
      problems.add(Text.head(text, 400));
    }
  }

  /** The verdict on an answer that could not be run. */
  CheckResult rejection() {
    return CheckResult.fail(String.join("\n", fitting()));
  }

  /** A test that no answer could pass, or fail, is an error and not a verdict. */
  static InfrastructureException brokenTest(Task task, CodeSettings settings, String why) {
    return new InfrastructureException(
        InfrastructureException.Kind.PERMANENT,
        String.valueOf(
            task.error("has a broken \"" + settings.field() + "\": " + why).getMessage()));
  }

  CheckResult verdict(Task task, ProgramResult result, CodeSettings settings) {
    if (brokenTest != null) {
      throw brokenTest(task, settings, brokenTest);
    }
    boolean finished = result.ending() == ProgramResult.Ending.FINISHED;
    if (proven && finished && !failed) {
      return CheckResult.pass();
    }
    List<String> lines = fitting();
    String where = current == null ? "" : " in case " + current;
    if (!finished) {
      lines.add(settings.exceeded(result.ending()) + where);
    } else if (!proven && (current != null || !failed)) {
      lines.add("Exited with status " + result.status() + " before the tests ended" + where);
    }
    int cases = proven ? begun : Math.max(begun, planned);
    if (cases == 0 || passed >= cases) {
      // The failure lies outside the cases, so the share passed is not known.
      return CheckResult.fail(String.join("\n", lines));
    }
    lines.add(passed + " of " + cases + " cases passed.");
    return CheckResult.fail(String.join("\n", lines)).withScore((double) passed / cases);
  }

  /** The first problems, as many as will reach a prompt. */
  private List<String> fitting() {
    List<String> lines = new ArrayList<>();
    int room = ROOM_FOR_PROBLEMS;
    for (String problem : problems) {
      room -= problem.length() + 1;
      if (room >= 0) {
        lines.add(problem);
      }
    }
    return lines;
  }
}
