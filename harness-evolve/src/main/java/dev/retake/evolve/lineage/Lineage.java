package dev.retake.evolve.lineage;

import dev.retake.evolve.surface.Standing;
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
  public Map<String, Standing> standing() {
    Map<String, Standing> standing = new LinkedHashMap<>();
    decisions().stream()
        .filter(decision -> decision.action().writes())
        .flatMap(decision -> decision.changes().stream())
        .filter(change -> change.kind().tier().isPresent())
        .forEach(
            change -> {
              String text = change.after();
              if (text != null) {
                standing.put(
                    change.key(), new Standing(change.key(), text, change.kind(), change.file()));
              } else {
                standing.computeIfPresent(
                    change.key(),
                    (id, held) ->
                        held.kind() == change.kind() && held.file().equals(change.file())
                            ? null
                            : held);
              }
            });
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
}
