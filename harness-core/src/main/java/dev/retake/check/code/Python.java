package dev.retake.check.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.retake.agent.InfrastructureException;
import dev.retake.input.BadInputException;
import dev.retake.input.Json;
import dev.retake.sandbox.Host;
import dev.retake.sandbox.Job;
import dev.retake.sandbox.Launch;
import dev.retake.sandbox.Outcome;
import dev.retake.sandbox.Quota;
import dev.retake.sandbox.Sandbox;
import dev.retake.sandbox.WarmJobs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A Python interpreter in a sandbox. Under bubblewrap, answers are forked from a warm one; where
 * that can't isolate them from each other, each gets a new sandbox.
 *
 * @param program what the user named; empty for the first on the PATH that will do
 */
record Python(Sandbox sandbox, String program, boolean pytest) {
  private static final String IMAGE = "python:3.11-slim";

  /** What the interpreter needs besides the answer's data. */
  private static final int RUNTIME_MB = 64;

  /** Kept free for the server, which must be able to fork whatever an answer does. */
  private static final int SERVER_PROCESSES = 8;

  private static final String WHERE =
      "import json, sys; assert sys.version_info >= (3, 8), 'it is older than 3.8'; %s"
          + "print(json.dumps([sys.executable, sys.prefix, sys.base_prefix]))";

  private static final Map<Python, Installation> FOUND = new ConcurrentHashMap<>();

  private record Installation(
      String executable, List<Path> folders, boolean forks, String version) {}

  /** What a request asks to have run. */
  record Work(
      String input,
      String answer,
      String entryPoint,
      String imports,
      String test,
      Map<String, List<Object>> files) {}

  String version() {
    return installation().version();
  }

  Outcome run(Work work, Settings settings, Tally tally) throws InterruptedException {
    return run(installation(), work, settings, tally.proof(), tally);
  }

  private Outcome run(
      Installation python, Work work, Settings settings, String proof, Consumer<String> events)
      throws InterruptedException {
    Quota quota = settings.quota(RUNTIME_MB);
    Map<String, Object> fields =
        Map.of(
            "input",
            work.input(),
            "answer",
            work.answer(),
            "entryPoint",
            work.entryPoint(),
            "imports",
            work.imports(),
            "test",
            work.test(),
            "files",
            work.files(),
            "proof",
            proof,
            "cpuSeconds",
            quota.cpuSeconds(),
            "processes",
            quota.processes());
    String json = Json.write(fields);
    byte[] request =
        String.format(Locale.ROOT, "%010d%s", json.getBytes(UTF_8).length, json).getBytes(UTF_8);
    if (python.forks()) {
      Quota server =
          new Quota(
              0,
              quota.memoryMb(),
              quota.processes() + SERVER_PROCESSES,
              quota.diskMb(),
              quota.outputMb());
      Launch launch = launch(python, Integer.toString(quota.diskMb()), server);
      return WarmJobs.serve(sandbox, launch, request, settings.limit(), events);
    }
    try (Job job = WarmJobs.takeFresh(sandbox, launch(python, "once", quota))) {
      return job.request(request, settings.limit(), events);
    }
  }

  private Launch launch(Installation python, String mode, Quota quota) {
    String script = sandbox.pathOf(Guests.folder()) + "/retake_main.py";
    return new Launch(
        List.of(python.executable(), "-s", "-B", script, pytest ? "pytest" : "tests", mode),
        // The same order of sets in every run, and no thread for each processor from NumPy.
        Map.of("PYTHONHASHSEED", "0", "PYTHONUTF8", "1", "OMP_NUM_THREADS", "1"),
        python.folders(),
        List.of(Guests.folder()),
        IMAGE,
        quota);
  }

  private Installation installation() {
    return FOUND.computeIfAbsent(this, Python::find);
  }

  private Installation find() {
    List<String> reasons = new ArrayList<>();
    for (String candidate : candidates()) {
      try {
        return tried(candidate);
      } catch (InfrastructureException e) {
        if (Thread.currentThread().isInterrupted()) {
          throw e;
        }
        reasons.add(
            " "
                + candidate
                + ": "
                + String.valueOf(e.getMessage()).lines().reduce("", (earlier, last) -> last)
                + ".");
      }
    }
    String needed =
        pytest
            ? "pytest needs Python 3.8 or newer with pytest"
            : "python-tests needs Python 3.8 or newer";
    String fix =
        sandbox.usesImage()
            ? "Name an image that has it, as in \"sandbox: {image: my-image}\""
            : "Install it (apt-get install " + (pytest ? "python3-pytest" : "python3") + ")";
    throw new BadInputException(
        "%s, but %s.%s %s, or name an interpreter with the check's \"python\"."
            .formatted(
                needed,
                program.isEmpty() ? "none was found" : program + " is not one",
                String.join("", reasons),
                fix));
  }

  private List<String> candidates() {
    if (sandbox.usesImage()) {
      return List.of(program.isEmpty() ? "python3" : program);
    }
    return (program.isEmpty() ? Stream.of("python3", "python") : Stream.of(program))
        .flatMap(name -> Host.programs(name).stream())
        .map(Path::toString)
        .distinct()
        .toList();
  }

  private Installation tried(String candidate) {
    if (sandbox.usesImage()) {
      return rehearsed(candidate, List.of(), false);
    }
    // The candidate may be a version manager's shim, which only works outside the sandbox.
    Outcome asked =
        Host.ask(candidate, "-I", "-c", WHERE.formatted(pytest ? "import pytest; " : ""));
    String reply =
        asked.output().lines().filter(line -> line.startsWith("[\"")).findFirst().orElse("");
    if (asked.status() != 0 || reply.isEmpty()) {
      throw new InfrastructureException(
          InfrastructureException.Kind.PERMANENT, asked.output().strip());
    }
    List<String> paths =
        ((List<?>) requireNonNull(Json.read(reply))).stream().map(String::valueOf).toList();
    String executable = paths.get(0);
    List<Path> folders = folders(Path.of(executable), paths.subList(1, 3));
    // A fork gets an empty /tmp, which would hide whatever is shown there.
    boolean hidden =
        Stream.concat(folders.stream(), sandbox.visible().stream())
            .anyMatch(path -> path.startsWith("/tmp"));
    if (sandbox.isolates() && !hidden) {
      try {
        return rehearsed(executable, folders, true);
      } catch (InfrastructureException e) {
        // Some systems allow no namespaces inside a sandbox.
      }
    }
    return rehearsed(executable, folders, false);
  }

  /** Not the whole of a prefix, since a virtual environment can be the project's own folder. */
  private static List<Path> folders(Path executable, List<String> prefixes) {
    Stream<Path> parts =
        prefixes.stream()
            .flatMap(
                prefix ->
                    Stream.of("bin", "lib", "lib64", "pyvenv.cfg")
                        .map(part -> Path.of(prefix, part)))
            .filter(Files::exists);
    List<Path> folders =
        new ArrayList<>(
            parts.flatMap(path -> Stream.of(path, Host.real(path))).distinct().toList());
    if (folders.stream().noneMatch(executable::startsWith)) {
      folders.add(executable);
    }
    return List.copyOf(folders);
  }

  private Installation rehearsed(String executable, List<Path> folders, boolean forks) {
    Work work = new Work("", "", "", "", "def test_nothing():\n  assert 1 + 1 == 2", Map.of());
    List<String> events = new ArrayList<>();
    try {
      Outcome outcome =
          run(
              new Installation(executable, folders, forks, ""),
              work,
              Settings.forTests(),
              "ran",
              events::add);
      if (!events.contains("proof ran") || !events.contains("passed")) {
        throw new InfrastructureException(
            InfrastructureException.Kind.PERMANENT, events + outcome.output().strip());
      }
    } catch (InterruptedException e) {
      throw CodeCheck.interrupted(e);
    }
    return new Installation(executable, folders, forks, events.get(0).replace("version", "Python"));
  }
}
