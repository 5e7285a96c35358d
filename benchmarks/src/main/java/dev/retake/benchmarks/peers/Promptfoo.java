package dev.retake.benchmarks.peers;

import dev.retake.benchmarks.peers.Bench.Command;
import dev.retake.input.Json;
import java.io.IOException;
import java.net.NetworkInterface;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The peer, set up for the same tasks and check, with its cache, sharing and telemetry off. */
final class Promptfoo {
  private Promptfoo() {}

  static Command evaluating(Bench bench, int tasks, Object provider, int concurrency)
      throws IOException {
    for (NetworkInterface network : Collections.list(NetworkInterface.getNetworkInterfaces())) {
      if (!network.isLoopback() && network.isUp()) {
        throw new IllegalStateException(
            "promptfoo tries an outside connection. Run this through benchmarks/compare, which"
                + " leaves it only loopback.");
      }
    }
    bench.writeLines(
        "cases.jsonl",
        tasks,
        i ->
            Map.of(
                "vars",
                Map.of("input", Bench.input(i)),
                "assert",
                List.of(Map.of("type", "equals", "value", Bench.expected(i)))));
    bench.write(
        "promptfoo.json",
        Json.write(
            Map.of(
                "prompts",
                List.of("{{input}}"),
                "providers",
                List.of(provider),
                "tests",
                "file://cases.jsonl")));
    String words =
        "env PROMPTFOO_DISABLE_TELEMETRY=1 PROMPTFOO_DISABLE_UPDATE=1 PROMPTFOO_CONFIG_DIR=out"
            + " NO_COLOR=1 promptfoo eval -c promptfoo.json -o out/results.json -j "
            + concurrency
            + " --no-cache --no-share --no-progress-bar --no-table";
    return new Command(
        List.of(words.split(" ")), String.format(Locale.ROOT, "%,d passed", tasks * 9 / 10));
  }
}
