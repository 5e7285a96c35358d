package dev.retake.check.code;

import dev.retake.sandbox.Outcome;
import dev.retake.sandbox.Quota;
import dev.retake.sandbox.Sandbox;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What every code check can be told. */
record Settings(
    Sandbox sandbox,
    String field,
    double seconds,
    int memoryMb,
    int processes,
    int diskMb,
    int outputMb) {
  static final List<String> KEYS =
      List.of("type", "field", "seconds", "memoryMb", "processes", "diskMb", "outputMb");

  private static final int START_UP_CPU_SECONDS = 10;

  Settings {
    if (field.isBlank()) {
      throw new IllegalArgumentException("field must name a field of the tasks, but was empty");
    }
    if (!(seconds > 0 && seconds <= 86_400)) {
      throw new IllegalArgumentException(
          "seconds must be above 0 and at most 86400, but was " + plain(seconds));
    }
    atLeast("memoryMb", 64, memoryMb);
    atLeast("processes", 32, processes);
    atLeast("diskMb", 1, diskMb);
    atLeast("outputMb", 1, outputMb);
    if (outputMb > 256) {
      throw new IllegalArgumentException("outputMb must be at most 256, but was " + outputMb);
    }
  }

  static Settings forTests() {
    return new Settings(Sandbox.available(), "test", 5, 512, 128, 64, 8);
  }

  static Settings forCommands() {
    return new Settings(Sandbox.available(), "test", 60, 2048, 512, 512, 8);
  }

  private static void atLeast(String name, int least, int value) {
    if (value < least) {
      throw new IllegalArgumentException(
          name + " must be at least " + least + ", but was " + value);
    }
  }

  Duration limit() {
    return Duration.ofNanos(Math.round(seconds * 1e9));
  }

  /** The CPU limit is all that the time limit allows, so it ends only what escapes the watch. */
  Quota quota(int runtimeMb) {
    int cpu = (int) Math.ceil(seconds * Runtime.getRuntime().availableProcessors());
    return new Quota(cpu + START_UP_CPU_SECONDS, memoryMb + runtimeMb, processes, diskMb, outputMb);
  }

  /** Says which limit an answer met. */
  String exceeded(Outcome.Ending ending) {
    return switch (ending) {
      case TIME -> "Timed out after " + plain(seconds) + " s";
      case MEMORY -> "Used more than " + memoryMb + " MB of memory";
      case OUTPUT -> "Printed more than " + outputMb + " MB";
      case FINISHED -> throw new IllegalArgumentException("no limit was met");
    };
  }

  Map<String, String> described() {
    Map<String, String> all = new HashMap<>(Map.of("field", field, "seconds", plain(seconds)));
    Map.of("memoryMb", memoryMb, "processes", processes, "diskMb", diskMb, "outputMb", outputMb)
        .forEach((name, value) -> all.put(name, value.toString()));
    if (!sandbox.image().isEmpty()) {
      all.put("image", sandbox.image());
    }
    return all;
  }

  private static String plain(double number) {
    return Double.toString(number).replaceFirst("\\.0$", "");
  }
}
