package dev.retake.benchmarks;

import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.check.CheckResult;
import dev.retake.experiment.Experiment;
import dev.retake.report.Results;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.testing.Chromium;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Times the writing of the reports, and the opening of report.html in Chromium, for runs of the
 * sizes named. The agent is scripted: three arms, code-sized answers, and up to three rounds.
 */
public final class ReportBenchmark {
  private static final int OPENINGS = 3;
  private static final Pattern READY = Pattern.compile("<body data-ready-ms=\"(\\d+)");
  private static final String CODE = "    total += values[i] * weights[i];\n".repeat(10);

  private ReportBenchmark() {}

  public static void main(String[] sizes) throws IOException, InterruptedException {
    System.out.println("   trials  writing s  of it CPU s  page MB  usable after s");
    for (String size : sizes.length == 0 ? new String[] {"10000", "100000"} : sizes) {
      try (var scratch = new TemporaryFolder()) {
        measure(Integer.parseInt(size), scratch.path("run"));
      }
    }
  }

  private static void measure(int trials, Path folder) throws IOException, InterruptedException {
    Results results = experiment((trials + 2) / 3).run(folder);
    long start = System.nanoTime();
    long cpu = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    results.writeReports(folder);
    double cpuSeconds = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - cpu) / 1e9;
    double seconds = (System.nanoTime() - start) / 1e9;

    Path page = folder.resolve("report.html");
    System.out.printf(
        Locale.ROOT,
        "%,9d %10.2f %12.2f %8.1f %15.2f%n",
        results.summary().plan().trials(),
        seconds,
        cpuSeconds,
        Files.size(page) / 1e6,
        opening(page));
  }

  private static Experiment experiment(int tasks) {
    return Experiment.builder()
        .tasks(
            Tasks.generate(
                tasks,
                i ->
                    Task.of("task-" + i, "Repair method " + i + ".\n" + CODE)
                        .with("tags", List.of("tag-" + i % 12))))
        .agent(
            request ->
                Answer.of(
                    CODE
                        + "    return "
                        + new SplittableRandom(request.prompt().hashCode() + request.round())
                            .nextInt(1_000_000)
                        + ";"))
        .reflector(
            request ->
                new Reflection(
                    "The loop in " + request.task() + " ends early.",
                    "Run it to the last index.",
                    "The signature."))
        .check(
            attempt ->
                attempt.answer().hashCode() % 2 == 0
                    ? CheckResult.pass()
                    : CheckResult.fail(
                        "Failed case " + attempt.task().id() + ": expected 7 but got 3"))
        .limits(limits -> limits.withRounds(3))
        .build();
  }

  /** The median time from navigation until the grid and charts are there, in a new browser. */
  private static double opening(Path page) throws IOException, InterruptedException {
    Path printed = page.resolveSibling("printed.html");
    List<String> command = new ArrayList<>(List.of("chromium", "--dump-dom"));
    command.addAll(Chromium.arguments());
    command.add("--user-data-dir=" + page.resolveSibling("profile"));
    command.add(page.toUri().toString());
    double[] seconds = new double[OPENINGS];
    for (int i = 0; i < OPENINGS; i++) {
      new ProcessBuilder(command)
          .redirectOutput(printed.toFile())
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start()
          .waitFor();
      Matcher ready = READY.matcher(Files.readString(printed));
      if (!ready.find()) {
        throw new IllegalStateException("Chromium didn't draw " + page + ".");
      }
      seconds[i] = Long.parseLong(ready.group(1)) / 1000.0;
    }
    return Median.of(seconds);
  }
}
