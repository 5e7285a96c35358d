package dev.retake.journal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.retake.agent.Description;
import dev.retake.input.BadInputException;
import dev.retake.trial.Plan;
import dev.retake.trial.PlannedArm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts the shards of a run back together, and refuses any that are missing, doubled or unlike. */
public final class Shards {
  static final String SETTING = "shard";

  private Shards() {}

  /** The runs, with all those that are shards merged into one. */
  public static List<StoredRun> merge(List<StoredRun> runs) {
    Map<Boolean, List<StoredRun>> sharded =
        runs.stream().collect(Collectors.partitioningBy(Shards::isShard));
    List<StoredRun> shards = requireNonNull(sharded.get(true));
    return shards.isEmpty()
        ? runs
        : Stream.concat(
                Stream.of(whole(inOrder(shards))), requireNonNull(sharded.get(false)).stream())
            .toList();
  }

  private static boolean isShard(StoredRun run) {
    Manifest manifest = run.manifest();
    return manifest != null && manifest.settings().containsKey(SETTING);
  }

  private static List<StoredRun> inOrder(List<StoredRun> shards) {
    StoredRun first = shards.get(0);
    Map<Integer, StoredRun> byIndex = new TreeMap<>();
    for (StoredRun run : shards) {
      List<String> changes = unsharded(run).changesSince(unsharded(first));
      if (!changes.isEmpty()) {
        throw new BadInputException(
            run.source()
                + ": this shard is of another experiment than "
                + first.source()
                + ": "
                + String.join("; ", changes)
                + ". Run it again with the same settings and tasks.");
      }
      StoredRun twin = byIndex.putIfAbsent(shard(run).index(), run);
      if (twin != null) {
        throw new BadInputException(
            run.source()
                + ": shard "
                + shard(run)
                + " is also in "
                + twin.source()
                + ". Name only one of them.");
      }
    }
    int count = shard(first).count();
    String missing =
        IntStream.rangeClosed(1, count)
            .filter(index -> !byIndex.containsKey(index))
            .mapToObj(index -> index + "/" + count)
            .collect(joining(", "));
    if (!missing.isEmpty()) {
      throw new BadInputException(
          first.source()
              + ": this run lacks shard "
              + missing
              + ". Name the folder of every shard.");
    }
    return List.copyOf(byIndex.values());
  }

  private static StoredRun whole(List<StoredRun> shards) {
    StoredRun first = shards.get(0);
    List<PlannedArm> arms = new ArrayList<>();
    for (PlannedArm arm : first.plan().arms()) {
      int position = arms.size();
      long trials =
          shards.stream().mapToLong(run -> run.plan().arms().get(position).trials()).sum();
      arms.add(
          new PlannedArm(
              arm.name(), arm.run(), arm.strategy(), arm.harness(), arm.rounds(), trials));
    }
    List<String> notes =
        first.plan().notes().stream().filter(note -> !note.equals(shard(first).note())).toList();
    // No manifest: the first shard's would speak for only a part of the tasks.
    return new StoredRun(
        "shards",
        first.source(),
        new Plan(arms, first.plan().finalCheck(), notes),
        null,
        action -> shards.forEach(run -> run.forEachTrial(action)),
        () -> fingerprints(shards));
  }

  private static Map<String, String> fingerprints(List<StoredRun> shards) {
    Map<String, String> all = new HashMap<>();
    shards.forEach(run -> all.putAll(run.fingerprints().get()));
    return all;
  }

  private static Shard shard(StoredRun run) {
    return Shard.parse(requireNonNull(requireNonNull(run.manifest()).settings().get(SETTING)));
  }

  /** The manifest with what all shards must agree on, and without the shard's own number. */
  private static Manifest unsharded(StoredRun run) {
    Manifest own = requireNonNull(run.manifest());
    Map<String, String> settings = new HashMap<>(own.settings());
    settings.remove(SETTING);
    settings.put("the number of shards", String.valueOf(shard(run).count()));
    settings.put("epochs", String.valueOf(own.epochs()));
    return Manifest.of(0, own.plan(), Description.of(settings));
  }
}
