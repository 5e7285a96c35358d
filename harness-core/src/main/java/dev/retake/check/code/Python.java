package dev.retake.check.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.retake.input.Json;
import dev.retake.sandbox.Job;
import dev.retake.sandbox.Launch;
import dev.retake.sandbox.ProgramResult;
import dev.retake.sandbox.Quota;
import dev.retake.sandbox.Sandbox;
import dev.retake.sandbox.WarmJobs;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A Python interpreter in a sandbox.
 *
 * @param folders those of this machine that hold it
 * @param forks whether answers are forked from a warm one; otherwise each gets a new sandbox
 */
record Python(
    Sandbox sandbox, boolean pytest, String executable, List<Path> folders, boolean forks) {
  private static final String IMAGE = "python:3.11-slim";

  /** What the interpreter needs besides the answer's data. */
  private static final int RUNTIME_MB = 64;

  /** Kept free for the server, which must be able to fork whatever an answer does. */
  private static final int SERVER_PROCESSES = 8;

  /**
   * What to run: an answer or, if there are any files, a folder.
   *
   * @param files for each name, its content in Base64 and whether it is executable
   */
  record Work(
      String input,
      String answer,
      String entryPoint,
      String imports,
      String test,
      Map<String, List<Object>> files) {
    static Work withoutAnswer(String test, Map<String, List<Object>> files) {
      return new Work("", "", "", "", test, files);
    }
  }

  ProgramResult run(Work work, CodeSettings settings, String proof, Consumer<String> events)
      throws InterruptedException {
    Quota quota = settings.quota(RUNTIME_MB);
    byte[] request = request(work, quota, proof);
    if (forks) {
      int processes = quota.processes() + SERVER_PROCESSES;
      Quota server = new Quota(0, quota.memoryMb(), processes, quota.diskMb(), quota.outputMb());
      Launch launch = launch(Integer.toString(quota.diskMb()), server);
      return WarmJobs.serve(sandbox, launch, request, settings.time(), events);
    }
    try (Job job = WarmJobs.takeFresh(sandbox, launch("once", quota))) {
      return job.request(request, settings.time(), events);
    }
  }

  /** Ten digits of length, then JSON. */
  private static byte[] request(Work work, Quota quota, String proof) {
    String json =
        Json.write(
            Map.ofEntries(
                Map.entry("input", work.input()),
                Map.entry("answer", work.answer()),
                Map.entry("entryPoint", work.entryPoint()),
                Map.entry("imports", work.imports()),
                Map.entry("test", work.test()),
                Map.entry("files", work.files()),
                Map.entry("proof", proof),
                Map.entry("cpuSeconds", quota.cpuSeconds()),
                Map.entry("processes", quota.processes())));
    return String.format(Locale.ROOT, "%010d%s", json.getBytes(UTF_8).length, json).getBytes(UTF_8);
  }

  private Launch launch(String mode, Quota quota) {
    String script = sandbox.pathOf(Guests.folder()) + "/retake_main.py";
    return new Launch(
        List.of(executable, "-s", "-B", script, pytest ? "pytest" : "tests", mode),
        // The same order of sets in every run, and no thread for each processor from NumPy.
        Map.of("PYTHONHASHSEED", "0", "PYTHONUTF8", "1", "OMP_NUM_THREADS", "1"),
        folders,
        List.of(Guests.folder()),
        IMAGE,
        quota);
  }
}
