package dev.retake.junit;

import dev.retake.input.Fields;
import dev.retake.task.Tasks;
import java.io.File;

/** Applies {@code retake.tasks}: another file, or filters on the test's own tasks. */
final class TaskChoice {
  private TaskChoice() {}

  static Tasks apply(Fields parameters, Tasks own) {
    Fields spec = parameters.section("tasks", "file");
    if (spec.has("file") && new File(spec.text("file")).exists()) {
      return Tasks.from(parameters, "tasks");
    }
    spec.allow("file", "ids", "tags", "excludeTags", "sample", "seed");
    Tasks tasks = spec.has("file") ? Tasks.find(spec.text("file")) : own;
    tasks = spec.has("ids") ? tasks.withIds(names(spec, "ids")) : tasks;
    tasks = spec.has("tags") ? tasks.withTags(names(spec, "tags")) : tasks;
    Tasks kept = tasks.withoutTags(names(spec, "excludeTags"));
    return spec.valid(
        "sample", () -> kept.sample(spec.integer("sample", kept.size()), spec.integer("seed", 0)));
  }

  private static String[] names(Fields spec, String key) {
    return spec.texts(key).toArray(String[]::new);
  }
}
