package dev.retake.benchmarks.peers;

import static java.util.stream.Collectors.joining;

import dev.retake.benchmarks.peers.Bench.Cost;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Each command at a usual size and at ten times that size, along one dimension at a time. */
final class Growth {
  private record Size(int tasks, int answerLength, int rounds, int arms) {}

  private Growth() {}

  static String measure(Bench bench) throws Exception {
    Map<String, Size> sizes = new LinkedHashMap<>();
    sizes.put("usual", new Size(1_000, 500, 5, 3));
    sizes.put("10x tasks", new Size(10_000, 500, 5, 3));
    sizes.put("10x answer length", new Size(1_000, 5_000, 5, 3));
    sizes.put("10x rounds", new Size(1_000, 500, 50, 3));
    sizes.put("10x arms", new Size(1_000, 500, 5, 30));
    StringBuilder table =
        new StringBuilder("--help " + bench.sideBySide(Bench.retake("Usage", "--help")).get(0));
    for (Map.Entry<String, Size> size : sizes.entrySet()) {
      table
          .append("\n  ")
          .append(size.getKey())
          .append(": ")
          .append(commands(bench, size.getValue()));
    }
    return table.toString();
  }

  private static void writeExperiment(Bench bench, Size size) throws Exception {
    bench.echoTasks(size.tasks);
    // Three tasks in four pass at once, and the others never do.
    bench.writeLines(
        "answers.jsonl",
        size.tasks * size.rounds,
        i -> {
          int task = i / size.rounds;
          String answer = task % 4 == 0 ? "" : Bench.expected(task);
          return Map.of(
              "task",
              "t" + task,
              "round",
              i % size.rounds + 1,
              "answer",
              answer + " x".repeat(size.answerLength / 2));
        });
    String arms =
        IntStream.range(0, size.arms)
            .mapToObj(i -> "{name: a" + i + ", strategy: " + (i == 0 ? "single" : "feedback") + "}")
            .collect(joining(", "));
    bench.write(
        "experiment.yaml",
        "{tasks: tasks.jsonl, agent: {replay: answers.jsonl}, check: contains, arms: [%s], limits: {rounds: %d}}"
            .formatted(arms, size.rounds));
  }

  private static String commands(Bench bench, Size size) throws Exception {
    writeExperiment(bench, size);
    bench.clear("out");
    String solved = size.tasks * 3 / 4 + "/" + size.tasks;
    Cost run = bench.run(Bench.retake(solved, "run", "experiment.yaml", "--out", "out/run"));
    Cost resume = bench.run(Bench.retake(solved, "run", "experiment.yaml", "--out", "out/run"));
    Cost report = bench.run(Bench.retake(solved, "report", "out/run", "--out", "out/report"));
    Cost baseline =
        bench.run(Bench.retake("Commit", "baseline", "experiment.yaml", "--out", "out/baseline"));
    Cost gate =
        bench.run(
            Bench.retake(
                "PASS",
                "gate",
                "experiment.yaml",
                "--baseline",
                "out/baseline",
                "--out",
                "out/gate"));
    return "run %s; resume %s; report %s; baseline %s; gate %s"
        .formatted(run, resume, report, baseline, gate);
  }
}
