package dev.retake.evolve.internal.lineage;

import dev.retake.evolve.Action;
import dev.retake.evolve.Change;
import dev.retake.evolve.Decision;
import dev.retake.evolve.internal.config.Config;
import dev.retake.evolve.internal.store.Disk;
import dev.retake.evolve.internal.surface.StandingLesson;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Every decision so far, verified, and what follows from them. Immutable. */
public final class Lineage {
  /** The fact that names what was frozen or unfrozen; "." is everything. */
  public static final String PATH = "path";

  private final Chain chain;

  Lineage(Chain chain) {
    this.chain = chain;
  }

  /** For readers, who don't wait for the lock. Finishes a decision whose writer was killed. */
  public static Lineage read(Config config) {
    Path state = config.layout().state();
    Head head = Head.read(state);
    Chain chain = Chain.read(state);
    // A head that has moved meanwhile shows a writer that is alive.
    if (head.equals(Head.read(state)) && head.lags(chain)) {
      LineageWriter.tryOpen(config).ifPresent(LineageWriter::close);
    }
    return new Lineage(chain);
  }

  /** Changes with every decision, and is cheap to read. */
  public static String stamp(Config config) {
    return Disk.read(config.layout().state().resolve(Head.FILE));
  }

  /** Oldest first. */
  public List<Decision> decisions() {
    return chain.decisions();
  }

  public String hash(Decision decision) {
    return chain.hashAfter(decision.number());
  }

  public List<Decision> all(Action action) {
    return decisions().stream().filter(each -> each.action() == action).toList();
  }

  /** The decisions of this kind that no later one has approved, rejected or rolled back. */
  public List<Decision> unsettled(Action action) {
    Set<Integer> settled =
        decisions().stream()
            .map(Decision::settles)
            .filter(Objects::nonNull)
            .collect(Collectors.toSet());
    return all(action).stream().filter(each -> !settled.contains(each.number())).toList();
  }

  /** The lessons that the files should hold, by id. */
  public Map<String, StandingLesson> standing() {
    Map<String, StandingLesson> standing = new LinkedHashMap<>();
    for (Decision decision : decisions()) {
      for (Change change : decision.changes()) {
        if (decision.action().writes() && change.kind().tier().isPresent()) {
          apply(change, standing);
        }
      }
    }
    return standing;
  }

  /** The latest decision that would change this lesson or parameter and meets the condition. */
  public Optional<Decision> latest(String key, Predicate<Decision> wanted) {
    return decisions().stream()
        .filter(each -> each.changes().stream().anyMatch(change -> change.key().equals(key)))
        .filter(wanted)
        .reduce((earlier, later) -> later);
  }

  /** The paths that a person has frozen, and not unfrozen since. */
  public Set<String> frozen() {
    Set<String> frozen = new TreeSet<>();
    for (Decision each : decisions()) {
      if (each.action() == Action.FROZEN) {
        frozen.add(each.facts().getOrDefault(PATH, "."));
      } else if (each.action() == Action.UNFROZEN) {
        frozen.remove(each.facts().getOrDefault(PATH, "."));
      }
    }
    return frozen;
  }

  private static void apply(Change change, Map<String, StandingLesson> standing) {
    String text = change.after();
    StandingLesson before = standing.get(change.key());
    if (text != null) {
      standing.put(
          change.key(), new StandingLesson(change.key(), text, change.kind(), change.file()));
    } else if (before != null
        && before.kind() == change.kind()
        && before.file().equals(change.file())) {
      standing.remove(change.key());
    }
  }
}
