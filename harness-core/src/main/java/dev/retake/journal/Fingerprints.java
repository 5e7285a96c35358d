package dev.retake.journal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.retake.input.Rows;
import dev.retake.input.Source;
import dev.retake.task.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The fingerprint of each task of a run, kept so that a changed task can be named. */
public final class Fingerprints {
  private Fingerprints() {}

  static void write(Path folder, Iterable<Task> tasks) throws IOException {
    try (JsonGenerator out =
        new JsonFactory()
            .createGenerator(Files.newOutputStream(folder.resolve(RunFiles.FINGERPRINTS)))) {
      out.setRootValueSeparator(null);
      for (Task task : tasks) {
        out.writeStartObject();
        out.writeStringField("task", task.id());
        out.writeStringField("fingerprint", task.fingerprint());
        out.writeEndObject();
        out.writeRaw('\n');
      }
    }
  }

  /** The fingerprints in a run's folder, by task id. */
  public static Map<String, String> read(Path folder) {
    Map<String, String> stored = new LinkedHashMap<>();
    Rows.forEach(
        Source.of(folder.resolve(RunFiles.FINGERPRINTS)),
        row -> stored.put(row.text("task"), row.text("fingerprint")));
    return stored;
  }

  /** Names each task that was added, changed or removed since these fingerprints were taken. */
  public static List<String> changes(Map<String, String> taken, Iterable<Task> tasks) {
    Map<String, String> stored = new LinkedHashMap<>(taken);
    List<String> changes = new ArrayList<>();
    for (Task task : tasks) {
      String before = stored.remove(task.id());
      if (!task.fingerprint().equals(before)) {
        changes.add("task \"" + task.id() + (before == null ? "\" was added" : "\" has changed"));
      }
    }
    stored.keySet().forEach(id -> changes.add("task \"" + id + "\" was removed"));
    return changes;
  }
}
