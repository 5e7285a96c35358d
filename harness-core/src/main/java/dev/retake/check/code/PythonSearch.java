package dev.retake.check.code;

import static java.util.Objects.requireNonNull;

import dev.retake.agent.InfrastructureException;
import dev.retake.input.BadInputException;
import dev.retake.input.Json;
import dev.retake.sandbox.Host;
import dev.retake.sandbox.ProgramResult;
import dev.retake.sandbox.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Looks for a Python that passes a trial test in a sandbox. Each search is made once.
 *
 * @param named what the user named; empty for the first on the PATH that will do
 */
record PythonSearch(Sandbox sandbox, String named, boolean pytest) {
  private static final String WHERE =
      "import json, sys; assert sys.version_info >= (3, 8), 'it is older than 3.8'; %s"
          + "print(json.dumps([sys.executable, sys.prefix, sys.base_prefix]))";
  private static final Python.Work REHEARSAL =
      Python.Work.withoutAnswer("def test_nothing():\n  assert 1 + 1 == 2", Map.of());
  private static final Map<PythonSearch, Found> FOUND = new ConcurrentHashMap<>();

  record Found(Python python, String version) {}

  Found result() {
    return FOUND.computeIfAbsent(this, PythonSearch::search);
  }

  private Found search() {
    StringBuilder reasons = new StringBuilder();
    for (String candidate : candidates()) {
      try {
        return sandbox.usesImage()
            ? rehearsed(new Python(sandbox, pytest, candidate, List.of(), false))
            : onThisMachine(candidate);
      } catch (InfrastructureException e) {
        if (Thread.currentThread().isInterrupted()) {
          throw e;
        }
        String lastLine =
            String.valueOf(e.getMessage()).lines().reduce("", (earlier, last) -> last);
        reasons.append(" %s: %s.".formatted(candidate, lastLine));
      }
    }
    throw noneFound(reasons.toString());
  }

  private BadInputException noneFound(String reasons) {
    String needed =
        pytest
            ? "pytest needs Python 3.8 or newer with pytest"
            : "python-tests needs Python 3.8 or newer";
    String fix =
        sandbox.usesImage()
            ? "Name an image that has it, as in \"sandbox: {image: my-image}\""
            : "Install it (apt-get install " + (pytest ? "python3-pytest" : "python3") + ")";
    return new BadInputException(
        "%s, but %s.%s %s, or name an interpreter with the check's \"python\"."
            .formatted(
                needed, named.isEmpty() ? "none was found" : named + " is not one", reasons, fix));
  }

  private List<String> candidates() {
    if (sandbox.usesImage()) {
      return List.of(named.isEmpty() ? "python3" : named);
    }
    return (named.isEmpty() ? Stream.of("python3", "python") : Stream.of(named))
        .flatMap(name -> Host.programs(name).stream())
        .map(Path::toString)
        .distinct()
        .toList();
  }

  private Found onThisMachine(String candidate) {
    List<String> paths = executableAndPrefixes(candidate);
    String executable = paths.get(0);
    List<Path> folders = folders(Path.of(executable), paths.subList(1, 3));
    // A fork gets an empty /tmp, which would hide whatever is shown there.
    boolean hidden =
        Stream.concat(folders.stream(), sandbox.visible().stream())
            .anyMatch(path -> path.startsWith("/tmp"));
    if (sandbox.isolates() && !hidden) {
      try {
        return rehearsed(new Python(sandbox, pytest, executable, folders, true));
      } catch (InfrastructureException e) {
        // Some systems allow no namespaces inside a sandbox.
      }
    }
    return rehearsed(new Python(sandbox, pytest, executable, folders, false));
  }

  /** The candidate may be a version manager's shim, which only works outside the sandbox. */
  private List<String> executableAndPrefixes(String candidate) {
    ProgramResult asked =
        Host.ask(candidate, "-I", "-c", WHERE.formatted(pytest ? "import pytest; " : ""));
    String reply =
        asked.output().lines().filter(line -> line.startsWith("[\"")).findFirst().orElse("");
    if (asked.status() != 0 || reply.isEmpty()) {
      throw new InfrastructureException(
          InfrastructureException.Kind.PERMANENT, asked.output().strip());
    }
    return ((List<?>) requireNonNull(Json.read(reply))).stream().map(String::valueOf).toList();
  }

  /** Not the whole of a prefix, since a virtual environment can be the project's own folder. */
  private static List<Path> folders(Path executable, List<String> prefixes) {
    Set<Path> folders = new LinkedHashSet<>();
    for (String prefix : prefixes) {
      Stream.of("bin", "lib", "lib64", "pyvenv.cfg")
          .map(part -> Path.of(prefix, part))
          .filter(Files::exists)
          .forEach(path -> Collections.addAll(folders, path, Host.real(path)));
    }
    if (folders.stream().noneMatch(executable::startsWith)) {
      folders.add(executable);
    }
    return List.copyOf(folders);
  }

  private static Found rehearsed(Python python) {
    List<String> events = new ArrayList<>();
    try {
      ProgramResult result = python.run(REHEARSAL, CodeSettings.FOR_TESTS, "ran", events::add);
      if (!events.contains("proof ran") || !events.contains("passed")) {
        throw new InfrastructureException(
            InfrastructureException.Kind.PERMANENT, events + result.output().strip());
      }
    } catch (InterruptedException e) {
      throw Tester.interrupted(e);
    }
    return new Found(python, events.get(0).replace("version", "Python"));
  }
}
