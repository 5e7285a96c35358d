package dev.retake.check.code;

import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.input.Fields;
import dev.retake.sandbox.Sandbox;
import dev.retake.sandbox.Signalled;
import dev.retake.task.Task;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;

/**
 * A check that runs code in a sandbox. Immutable, and it needs no closing.
 *
 * @param <C> the kind of check, which its withers return
 */
public abstract class CodeCheck<C extends CodeCheck<C>> implements Check, Described {
  // More answers at once than processors would only slow each other down.
  private static final Semaphore PROCESSORS =
      new Semaphore(Runtime.getRuntime().availableProcessors(), true);

  final Settings settings;

  CodeCheck(Settings settings) {
    this.settings = settings;
  }

  abstract C with(Settings changed);

  /** The type, and the settings that only this kind of check has. */
  abstract Map<String, String> ownSettings();

  /** Tries the sandbox and runtime once, and gives their versions; or throws BadInputException. */
  abstract Map<String, String> runtime();

  abstract void validateTask(Task task);

  abstract CheckResult run(Attempt attempt) throws IOException, InterruptedException;

  public C withSandbox(Sandbox sandbox) {
    Settings s = settings;
    return with(
        new Settings(
            sandbox,
            s.field(),
            s.seconds(),
            s.memoryMb(),
            s.processes(),
            s.diskMb(),
            s.outputMb()));
  }

  /** The task field that holds the test; {@code test} by default. */
  public C withField(String field) {
    Settings s = settings;
    return with(
        new Settings(
            s.sandbox(),
            field,
            s.seconds(),
            s.memoryMb(),
            s.processes(),
            s.diskMb(),
            s.outputMb()));
  }

  /** The time for all of an answer's tests. Start-up, compiling and queueing don't count. */
  public C withSeconds(double seconds) {
    Settings s = settings;
    return with(
        new Settings(
            s.sandbox(),
            s.field(),
            seconds,
            s.memoryMb(),
            s.processes(),
            s.diskMb(),
            s.outputMb()));
  }

  public C withMemoryMb(int megabytes) {
    Settings s = settings;
    return with(
        new Settings(
            s.sandbox(),
            s.field(),
            s.seconds(),
            megabytes,
            s.processes(),
            s.diskMb(),
            s.outputMb()));
  }

  /** The most processes and threads at once, with those of the runtime. */
  public C withProcesses(int processes) {
    Settings s = settings;
    return with(
        new Settings(
            s.sandbox(),
            s.field(),
            s.seconds(),
            s.memoryMb(),
            processes,
            s.diskMb(),
            s.outputMb()));
  }

  public C withDiskMb(int megabytes) {
    Settings s = settings;
    return with(
        new Settings(
            s.sandbox(),
            s.field(),
            s.seconds(),
            s.memoryMb(),
            s.processes(),
            megabytes,
            s.outputMb()));
  }

  public C withOutputMb(int megabytes) {
    Settings s = settings;
    return with(
        new Settings(
            s.sandbox(),
            s.field(),
            s.seconds(),
            s.memoryMb(),
            s.processes(),
            s.diskMb(),
            megabytes));
  }

  /** The keys that all code checks share, and these. */
  static String[] keys(String... own) {
    return Stream.concat(Settings.KEYS.stream(), Stream.of(own)).toArray(String[]::new);
  }

  /** For trying a runtime, which validate does, and so can't throw InterruptedException. */
  static InfrastructureException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new InfrastructureException(
        InfrastructureException.Kind.TRANSIENT, "Interrupted.", Duration.ZERO, cause);
  }

  /** Applies the keys that all code checks share. */
  final C configured(Fields spec, Fields experiment) {
    C a = withSandbox(Sandbox.from(experiment));
    C b = spec.valid("field", () -> a.withField(spec.text("field", settings.field())));
    C c = spec.valid("seconds", () -> b.withSeconds(spec.number("seconds", settings.seconds())));
    C d =
        spec.valid("memoryMb", () -> c.withMemoryMb(spec.integer("memoryMb", settings.memoryMb())));
    C e =
        spec.valid(
            "processes", () -> d.withProcesses(spec.integer("processes", settings.processes())));
    C f = spec.valid("diskMb", () -> e.withDiskMb(spec.integer("diskMb", settings.diskMb())));
    return spec.valid(
        "outputMb", () -> f.withOutputMb(spec.integer("outputMb", settings.outputMb())));
  }

  @Override
  public final void validate(Task task) {
    validateTask(task);
    runtime();
  }

  @Override
  public final CheckResult check(Attempt attempt) throws IOException, InterruptedException {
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
        return run(attempt);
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
    return Set.of(settings.field());
  }

  @Override
  public Description description() {
    Map<String, String> all = settings.described();
    all.putAll(ownSettings());
    return Description.of(all)
        .runningOn(runtime())
        .runningOn(Map.of("sandbox", settings.sandbox().version()));
  }
}
