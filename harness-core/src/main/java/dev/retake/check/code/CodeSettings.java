package dev.retake.check.code;

import static dev.retake.check.code.Resource.DISK;
import static dev.retake.check.code.Resource.MEMORY;
import static dev.retake.check.code.Resource.OUTPUT;
import static dev.retake.check.code.Resource.PROCESSES;
import static java.util.Objects.requireNonNull;

import dev.retake.input.Fields;
import dev.retake.sandbox.ProgramResult;
import dev.retake.sandbox.Quota;
import dev.retake.sandbox.Sandbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What every code check can be told. */
record CodeSettings(Sandbox sandbox, String field, double seconds, Map<Resource, Integer> limits) {
  static final CodeSettings FOR_TESTS =
      defaults(5, Map.of(MEMORY, 512, PROCESSES, 128, DISK, 64, OUTPUT, 8));
  static final CodeSettings FOR_COMMANDS =
      defaults(60, Map.of(MEMORY, 2048, PROCESSES, 512, DISK, 512, OUTPUT, 8));

  private static final int START_UP_CPU_SECONDS = 10;

  private static CodeSettings defaults(double seconds, Map<Resource, Integer> limits) {
    return new CodeSettings(Sandbox.available(), "test", seconds, limits);
  }

  /** The keys that all code checks share, and these. */
  static String[] keys(String... own) {
    List<String> keys = new ArrayList<>(List.of("type", "field", "seconds"));
    Stream.of(Resource.values()).forEach(resource -> keys.add(resource.key));
    keys.addAll(List.of(own));
    return keys.toArray(String[]::new);
  }

  /** These settings, with what a check's section and its experiment's sandbox change. */
  CodeSettings overriddenBy(Fields spec, Fields experiment) {
    Map<Resource, Integer> given = new EnumMap<>(Resource.class);
    for (Resource resource : Resource.values()) {
      int limit = spec.integer(resource.key, limit(resource));
      given.put(resource, spec.valid(resource.key, () -> resource.checked(limit)));
    }
    return new CodeSettings(
        Sandbox.from(experiment),
        spec.valid("field", () -> checkedField(spec.text("field", field))),
        spec.valid("seconds", () -> checkedSeconds(spec.number("seconds", seconds))),
        given);
  }

  CodeSettings withSandbox(Sandbox other) {
    return new CodeSettings(other, field, seconds, limits);
  }

  CodeSettings withField(String name) {
    return new CodeSettings(sandbox, checkedField(name), seconds, limits);
  }

  CodeSettings withSeconds(double most) {
    return new CodeSettings(sandbox, field, checkedSeconds(most), limits);
  }

  CodeSettings with(Resource resource, int limit) {
    Map<Resource, Integer> changed = new EnumMap<>(limits);
    changed.put(resource, resource.checked(limit));
    return new CodeSettings(sandbox, field, seconds, changed);
  }

  private static String checkedField(String name) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("field must name a field of the tasks, but was empty");
    }
    return name;
  }

  private static double checkedSeconds(double most) {
    if (!(most > 0 && most <= 86_400)) {
      throw new IllegalArgumentException(
          "seconds must be above 0 and at most 86400, but was " + plain(most));
    }
    return most;
  }

  int limit(Resource resource) {
    return requireNonNull(limits.get(resource));
  }

  Duration time() {
    return Duration.ofNanos(Math.round(seconds * 1e9));
  }

  /** The CPU limit is all that the time limit allows, so it ends only what escapes the watch. */
  Quota quota(int runtimeMb) {
    int cpu = (int) Math.ceil(seconds * Runtime.getRuntime().availableProcessors());
    return new Quota(
        cpu + START_UP_CPU_SECONDS,
        limit(MEMORY) + runtimeMb,
        limit(PROCESSES),
        limit(DISK),
        limit(OUTPUT));
  }

  /** Says which limit an answer met. */
  String exceeded(ProgramResult.Ending ending) {
    return switch (ending) {
      case TIME -> "Timed out after " + plain(seconds) + " s";
      case MEMORY -> "Used more than " + limit(MEMORY) + " MB of memory";
      case OUTPUT -> "Printed more than " + limit(OUTPUT) + " MB";
      case FINISHED -> throw new IllegalArgumentException("no limit was met");
    };
  }

  Map<String, String> described() {
    Map<String, String> all = new HashMap<>(Map.of("field", field, "seconds", plain(seconds)));
    limits.forEach((resource, limit) -> all.put(resource.key, limit.toString()));
    if (!sandbox.image().isEmpty()) {
      all.put("image", sandbox.image());
    }
    return all;
  }

  private static String plain(double number) {
    return Double.toString(number).replaceFirst("\\.0$", "");
  }
}
