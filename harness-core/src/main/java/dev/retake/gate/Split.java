package dev.retake.gate;

import dev.retake.input.BadInputException;
import dev.retake.input.Json;
import dev.retake.report.Figures;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One set of tasks divided into a development set and a canary set, stratum by stratum.
 * Near-identical tasks stay together, and a task that was placed before stays where it is.
 */
public final class Split {
  private static final String DEVELOPMENT = "development.jsonl";
  private static final String CANARY = "canary.jsonl";

  private final List<Task> development;
  private final List<Task> canary;

  private Split(List<Task> development, List<Task> canary) {
    this.development = development;
    this.canary = canary;
  }

  /**
   * Writes development.jsonl and canary.jsonl to a folder, keeping to the split that it holds.
   *
   * @param share of the tasks, to hold out
   * @param stratum names the stratum of a task
   */
  public static Split write(
      Tasks tasks, double share, long seed, Function<Task, String> stratum, Path folder) {
    if (!(share > 0 && share < 1)) {
      throw new BadInputException(
          "The canaries' share must be above 0 and below 1, such as 0.3, but was " + share + ".");
    }
    List<Task> all = tasks.stream().toList();
    BitSet heldOut =
        new Allotment(all, placedIn(folder.resolve(DEVELOPMENT), folder.resolve(CANARY), all))
            .canaries(share, seed, stratum);
    var split =
        new Split(
            IntStream.range(0, all.size())
                .filter(task -> !heldOut.get(task))
                .mapToObj(all::get)
                .toList(),
            heldOut.stream().mapToObj(all::get).toList());
    if (split.development.isEmpty() || split.canary.isEmpty()) {
      throw new BadInputException(
          "A share of %s leaves one side empty, as near-identical tasks stay together. Add tasks, or change the share."
              .formatted(share));
    }
    try {
      Files.createDirectories(folder);
      write(split.canary, folder.resolve(CANARY));
      write(split.development, folder.resolve(DEVELOPMENT));
    } catch (IOException e) {
      throw BadInputException.unusable(folder, e);
    }
    return split;
  }

  /** Tasks with the same tags are one stratum. */
  public static String byTags(Task task) {
    return new TreeSet<>(task.tags()).toString();
  }

  /** For each task that an earlier split placed, by position: whether it is a canary. */
  private static Map<Integer, Boolean> placedIn(Path development, Path canary, List<Task> all) {
    Set<String> ids = all.stream().map(Task::id).collect(Collectors.toSet());
    Set<String> inputs = all.stream().map(Task::input).collect(Collectors.toSet());
    Map<String, Boolean> byId = new HashMap<>();
    Map<String, Boolean> byInput = new HashMap<>();
    for (Path file : Stream.of(canary, development).filter(Files::exists).toList()) {
      for (Task task : Tasks.read(file)) {
        if (!ids.contains(task.id()) && !inputs.contains(task.input())) {
          throw task.error(
              "is not among the tasks to split, and would be lost. Add it to them, or delete this"
                  + " line.");
        }
        byId.put(task.id(), file.equals(canary));
        byInput.put(task.input(), file.equals(canary));
      }
    }
    Map<Integer, Boolean> placed = new HashMap<>();
    for (int position = 0; position < all.size(); position++) {
      Task task = all.get(position);
      // Ids that are row numbers shift when a row is inserted, so the input comes first.
      Boolean side = byInput.getOrDefault(task.input(), byId.get(task.id()));
      if (side != null) {
        placed.put(position, side);
      }
    }
    return placed;
  }

  private static void write(List<Task> tasks, Path file) throws IOException {
    Path base = file.toAbsolutePath().normalize().resolveSibling("");
    StringBuilder lines = new StringBuilder();
    for (Task task : tasks) {
      Map<String, Object> row = new LinkedHashMap<>();
      row.put("id", task.id());
      row.put("input", task.input());
      row.putAll(new TreeMap<>(task.fields()));
      row.computeIfPresent(
          "folder",
          (key, path) ->
              base.relativize(Path.of(path.toString()).toAbsolutePath())
                  .toString()
                  .replace('\\', '/'));
      lines.append(Json.write(row)).append('\n');
    }
    Path draft = Files.writeString(file.resolveSibling(file.getFileName() + ".tmp"), lines);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  public Tasks development() {
    return Tasks.of(development);
  }

  public Tasks canary() {
    return Tasks.of(canary);
  }

  @Override
  public String toString() {
    return "%s holds %s, and %s holds %d."
        .formatted(DEVELOPMENT, Figures.count(development.size(), "task"), CANARY, canary.size());
  }
}
