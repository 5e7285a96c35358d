package dev.retake.check.code;

import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.sandbox.Sandbox;
import dev.retake.sandbox.Signalled;
import dev.retake.task.Task;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;

/** A check that runs code in a sandbox. Immutable, and it needs no closing. */
public final class CodeCheck implements Check, Described {
  // More answers at once than processors would only slow each other down.
  private static final Semaphore PROCESSORS =
      new Semaphore(Runtime.getRuntime().availableProcessors(), true);

  private final Tester tester;
  private final CodeSettings settings;

  CodeCheck(Tester tester, CodeSettings settings) {
    this.tester = tester;
    this.settings = settings;
  }

  public CodeCheck withSandbox(Sandbox sandbox) {
    return new CodeCheck(tester, settings.withSandbox(sandbox));
  }

  /** The task field that holds the test; {@code test} by default. */
  public CodeCheck withField(String field) {
    return new CodeCheck(tester, settings.withField(field));
  }

  /** The time for all of an answer's tests. Start-up, compiling and queueing don't count. */
  public CodeCheck withSeconds(double seconds) {
    return new CodeCheck(tester, settings.withSeconds(seconds));
  }

  public CodeCheck withMemoryMb(int megabytes) {
    return new CodeCheck(tester, settings.with(Resource.MEMORY, megabytes));
  }

  /** The most processes and threads at once, with those of the runtime. */
  public CodeCheck withProcesses(int processes) {
    return new CodeCheck(tester, settings.with(Resource.PROCESSES, processes));
  }

  public CodeCheck withDiskMb(int megabytes) {
    return new CodeCheck(tester, settings.with(Resource.DISK, megabytes));
  }

  public CodeCheck withOutputMb(int megabytes) {
    return new CodeCheck(tester, settings.with(Resource.OUTPUT, megabytes));
  }

  @Override
  public void validate(Task task) {
    tester.validate(task, settings);
    tester.runtime(settings);
  }

  @Override
  public CheckResult check(Attempt attempt) throws IOException, InterruptedException {
    validate(attempt.task());
    PROCESSORS.acquire();
    try {
      return runPastSignals(attempt);
    } finally {
      PROCESSORS.release();
    }
  }

  /** An answer that ends as if interrupted twice in a row does so itself, and always would. */
  private CheckResult runPastSignals(Attempt attempt) throws IOException, InterruptedException {
    for (boolean again = false; ; again = true) {
      try {
        return tester.run(attempt, settings);
      } catch (InfrastructureException e) {
        if (!(e.getCause() instanceof Signalled signalled)) {
          throw e;
        }
        if (again) {
          return CheckResult.fail("Exited with status " + signalled.status());
        }
      }
    }
  }

  @Override
  public Set<String> fields() {
    return tester.fields(settings);
  }

  @Override
  public Description description() {
    Map<String, String> all = settings.described();
    all.putAll(tester.described());
    Description description =
        Description.of(all)
            .runningOn(tester.runtime(settings))
            .runningOn(Map.of("sandbox", settings.sandbox().version()));
    return tester.isOpaque() ? description.asOpaque() : description;
  }
}
