package dev.retake.benchmarks.peers;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the named workloads, or all of them, and prints one line of ratios for each. */
public final class Compare {
  private interface Workload {
    String measure(Bench bench) throws Exception;
  }

  private Compare() {}

  public static void main(String[] args) throws Exception {
    Map<String, Workload> all = new LinkedHashMap<>();
    all.put("cli", Workloads::cli);
    all.put("api", Workloads::api);
    all.put("million", Workloads::million);
    all.put("model", Workloads::model);
    all.put("junit", Workloads::junit);
    all.put("flight", Workloads::flight);
    all.put("calls", SharedRoundSaving::measure);
    all.put("growth", Growth::measure);
    if (!all.keySet().containsAll(List.of(args))) {
      System.err.println("The workloads are " + all.keySet());
      System.exit(2);
    }
    System.out.printf(
        "Java %s, %d cores%n", Runtime.version(), Runtime.getRuntime().availableProcessors());
    try (var bench = new Bench()) {
      // The launcher prepares itself once after a build, which is no part of a run.
      bench.run(Bench.retake("Usage", "--help"));
      for (String name : args.length == 0 ? all.keySet() : List.of(args)) {
        System.out.println(name + ": " + requireNonNull(all.get(name)).measure(bench));
      }
    }
  }
}
