package dev.retake.evolve;

import dev.retake.evolve.internal.config.Config;
import dev.retake.evolve.internal.config.Subject;
import dev.retake.evolve.internal.ledger.Observation;
import dev.retake.evolve.internal.ledger.RequestKey;
import dev.retake.evolve.internal.lineage.Lineage;
import dev.retake.evolve.internal.paid.RunKey;
import dev.retake.evolve.internal.paid.Spending;
import dev.retake.evolve.internal.paid.Undecided;
import dev.retake.evolve.internal.store.Disk;
import dev.retake.evolve.internal.surface.Snapshot;
import dev.retake.evolve.internal.text.Words;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.Run;
import dev.retake.input.BadInputException;
import dev.retake.report.Results;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The first loop: enters trials in the ledger, and keeps the canary set's out. */
final class Observer {
  /** The file that marks a run whose trials are in the ledger. */
  private static final String OBSERVED = "observed";

  private final Config config;
  private final Set<String> canaryInputs = new HashSet<>();

  private String stamp = "";
  private String verdict = "";

  Observer(Config config) {
    this.config = config;
    config.subject().canary().forEach(task -> canaryInputs.add(Words.plain(task.input())));
  }

  boolean add(Episode episode) {
    if (isCanary(episode)) {
      return false;
    }
    config.layout().createState();
    String gate = verdictInForce();
    config.ledger().append(key -> List.of(episode.seal(key, config.clock().instant(), gate)));
    return true;
  }

  /** Returns how many of the runs' trials were new. */
  int add(List<Path> runs) {
    if (runs.isEmpty()) {
      return 0;
    }
    config.subject().requireHeldOut();
    List<Episode> episodes = episodes(runs);
    config.layout().createState();
    String gate = verdictInForce();
    return config.ledger().append(key -> unseen(episodes, key, gate));
  }

  /** What {@link #add(List)} would enter. Writes nothing. */
  List<Observation> preview(List<Path> runs) {
    return unseen(episodes(runs), config.ledger().key(), "");
  }

  /**
   * Runs the development set, or resumes an unfinished run of it. Throws Undecided if it stays so.
   */
  int runAndAdd(Spending spending) {
    Subject subject = config.subject();
    if (subject.experiment().players().stream().allMatch(player -> player.reflector() == null)) {
      throw new BadInputException(
          "Lessons come from reflections, but no arm of the experiment reflects. Add \"reflect\" to"
              + " its arms.");
    }
    subject.requireHeldOut();
    Snapshot files = config.layout().read();
    Experiment experiment = spending.paying(subject.observed(files).toBuilder());
    String key = RunKey.of(experiment, List.of(files));
    Path folder =
        Stream.iterate(1, n -> n + 1)
            .map(n -> config.layout().state().resolve("runs").resolve(key + "-" + n))
            .filter(each -> !Files.exists(each.resolve(OBSERVED)))
            .findFirst()
            .orElseThrow();
    config.progress().accept("Running the development set.");
    play(experiment, folder, spending);
    int added = add(List.of(folder));
    Disk.replace(folder.resolve(OBSERVED), "");
    return added;
  }

  private static void play(Experiment experiment, Path folder, Spending spending) {
    try (Run run = experiment.open(folder)) {
      Results results =
          spending.around(
              run.brake(),
              () -> {
                run.playAll();
                return run.results();
              });
      results.writeReports(folder);
      if (!results.summary().complete()) {
        throw new Undecided(
            "The run on the development set is incomplete: %s. See %s."
                .formatted(
                    run.brake().reason().orElse("some trials met errors"),
                    folder.resolve("report.md")));
      }
    }
  }

  private List<Observation> unseen(List<Episode> episodes, RequestKey key, String gate) {
    Instant now = config.clock().instant();
    return config
        .ledger()
        .unseen(episodes.stream().map(each -> each.seal(key, now, gate)).toList());
  }

  private List<Episode> episodes(List<Path> runs) {
    return runs.stream()
        .flatMap(run -> RunEpisodes.read(run, config.subject().development()).stream())
        .filter(episode -> !isCanary(episode))
        .toList();
  }

  private boolean isCanary(Episode episode) {
    return canaryInputs.contains(Words.plain(episode.task().input()));
  }

  /** Reads the lineage only when it has changed. That it is broken must not lose an observation. */
  private synchronized String verdictInForce() {
    String now = Lineage.stamp(config);
    if (!now.equals(stamp)) {
      stamp = now;
      try {
        verdict =
            Lineage.read(config).unsettled(Action.PROMOTED).stream()
                .reduce((earlier, later) -> later)
                .map(last -> "PASS #" + last.number())
                .orElse("");
      } catch (BadInputException broken) {
        verdict = "unknown";
      }
    }
    return verdict;
  }
}
