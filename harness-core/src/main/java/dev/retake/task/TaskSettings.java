package dev.retake.task;

import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Reads a set of tasks as an experiment file names it. */
final class TaskSettings {
  private TaskSettings() {}

  static Tasks read(Fields experiment, String key) {
    if (!experiment.has(key)) {
      throw experiment.error("\"%s\" is missing. Add \"%s: FILE\".".formatted(key, key));
    }
    return read(experiment, key, spec -> Tasks.read(spec.existing("file"), format(spec)));
  }

  static Tasks over(Tasks own, Fields settings, String key) {
    return read(
        settings,
        key,
        spec -> {
          if (spec.has("file")) {
            return Tasks.find(spec.text("file"), format(spec));
          }
          if (spec.has("fields") || spec.has("decimalComma")) {
            throw spec.error("\"fields\" and \"decimalComma\" describe a file. Name one too.");
          }
          return own;
        });
  }

  private static Tasks read(Fields experiment, String key, Function<Fields, Tasks> source) {
    Fields spec =
        experiment
            .section(key, "file")
            .allow(
                "file", "fields", "decimalComma", "tags", "excludeTags", "ids", "sample", "seed");
    if (spec.has("seed") && !spec.has("sample")) {
      throw spec.error("seed", "\"seed\" only chooses a sample. Add \"sample\", or remove it.");
    }
    Tasks tasks = source.apply(spec);
    tasks = narrow(tasks, spec, "ids", set -> set.withIds(texts(spec, "ids")));
    tasks = narrow(tasks, spec, "tags", set -> set.withTags(texts(spec, "tags")));
    tasks = narrow(tasks, spec, "excludeTags", set -> set.withoutTags(texts(spec, "excludeTags")));
    int size = spec.integer("sample", 0);
    int seed = spec.integer("seed", 0);
    return narrow(tasks, spec, "sample", set -> set.sample(size, seed));
  }

  private static TaskFormat format(Fields spec) {
    TaskFormat format = TaskFormat.USUAL;
    Fields mapping = spec.section("fields");
    for (String name : mapping.values().keySet()) {
      format = format.field(name, mapping.text(name));
    }
    return spec.has("decimalComma") ? format.decimalComma(spec.flag("decimalComma")) : format;
  }

  private static Tasks narrow(Tasks tasks, Fields spec, String key, UnaryOperator<Tasks> filter) {
    try {
      return spec.has(key) ? spec.valid(key, () -> filter.apply(tasks)) : tasks;
    } catch (BadInputException e) {
      String message = String.valueOf(e.getMessage());
      throw message.startsWith(spec.where().replaceFirst("\\d+$", ""))
          ? e
          : spec.error(key, message);
    }
  }

  private static String[] texts(Fields spec, String key) {
    return spec.texts(key).toArray(String[]::new);
  }
}
