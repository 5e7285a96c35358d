package dev.retake.evolve;

import dev.retake.evolve.config.Layout;
import dev.retake.evolve.config.Setup;
import dev.retake.evolve.config.Subject;
import dev.retake.evolve.ledger.Episode;
import dev.retake.evolve.ledger.Observation;
import dev.retake.evolve.ledger.RunEpisodes;
import dev.retake.evolve.lineage.Action;
import dev.retake.evolve.lineage.Keeper;
import dev.retake.evolve.paid.Folders;
import dev.retake.evolve.paid.Purse;
import dev.retake.evolve.paid.Undecided;
import dev.retake.evolve.store.Disk;
import dev.retake.evolve.text.Words;
import dev.retake.experiment.Experiment;
import dev.retake.experiment.Run;
import dev.retake.input.BadInputException;
import dev.retake.report.Results;
import dev.retake.task.Task;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The first loop: enters trials in the ledger, and keeps the canary set's out. */
final class Observer {
  private final Setup setup;
  private final Set<List<String>> canaryInputs = new HashSet<>();

  private String stamp = "";
  private String verdict = "";

  Observer(Setup setup) {
    this.setup = setup;
    setup.subject().canary().forEach(task -> canaryInputs.add(identity(task)));
  }

  boolean add(Episode episode) {
    boolean allowed = !isCanary(episode);
    if (allowed) {
      setup.ledger().add(episode, setup.clock().instant(), verdictInForce());
    }
    return allowed;
  }

  int add(List<Path> runs) {
    if (runs.isEmpty()) {
      return 0;
    }
    setup.subject().requireHeldOut();
    return setup.ledger().addNew(episodes(runs), setup.clock().instant(), verdictInForce());
  }

  List<Observation> preview(List<Path> runs) {
    return setup.ledger().preview(episodes(runs), setup.clock().instant());
  }

  /**
   * Runs the development set, or resumes an unfinished run of it. Throws Undecided if it stays so.
   */
  int runAndAdd(Purse purse) {
    Subject subject = setup.subject();
    if (subject.experiment().players().stream().allMatch(player -> player.reflector() == null)) {
      throw new BadInputException(
          "Lessons come from reflections, but no arm of the experiment reflects. Add \"reflect\" to"
              + " its arms.");
    }
    subject.requireHeldOut();
    Experiment experiment = purse.paying(subject.observed(setup.layout().read()).toBuilder());
    String key = Folders.key(experiment, "");
    Path folder =
        Stream.iterate(1, n -> n + 1)
            .map(n -> setup.layout().state().resolve("runs").resolve(key + "-" + n))
            .filter(each -> !Files.exists(each.resolve("observed")))
            .findFirst()
            .orElseThrow();
    setup.progress().accept("Running the development set.");
    try (Run run = experiment.open(folder)) {
      purse.around(
          run.brake(),
          () -> {
            run.playAll();
            return run;
          });
      Results results = run.results();
      results.writeReports(folder);
      if (!results.summary().complete()) {
        throw new Undecided(
            "The run on the development set is incomplete: %s. See %s."
                .formatted(
                    run.brake().reason().orElse("some trials met errors"),
                    folder.resolve("report.md")));
      }
    }
    int added = add(List.of(folder));
    Disk.replace(folder.resolve("observed"), "");
    return added;
  }

  private List<Episode> episodes(List<Path> runs) {
    return runs.stream()
        .flatMap(run -> RunEpisodes.read(run, setup.subject().development()).stream())
        .filter(episode -> !isCanary(episode))
        .toList();
  }

  private boolean isCanary(Episode episode) {
    return canaryInputs.contains(identity(episode.task()));
  }

  private static List<String> identity(Task task) {
    return List.of(Words.fold(task.input()).strip().split("\\s+", -1));
  }

  /** Reads the lineage only when it has changed. That it is broken must not lose an observation. */
  private synchronized String verdictInForce() {
    Layout layout = setup.layout();
    String now = Keeper.stamp(layout.state());
    if (!now.equals(stamp)) {
      stamp = now;
      try {
        verdict =
            Keeper.read(layout.root(), layout.state()).unsettled(Action.PROMOTED).stream()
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
