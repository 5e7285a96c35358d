package dev.retake.evolve.internal.guard;

import static java.util.Objects.requireNonNullElse;

import dev.retake.evolve.Change;
import dev.retake.evolve.internal.config.HarnessLayout;
import dev.retake.evolve.internal.config.Policy;
import dev.retake.evolve.internal.lineage.Lineage;
import dev.retake.evolve.internal.surface.Parameter;
import dev.retake.evolve.internal.surface.Surfaces;
import dev.retake.evolve.internal.surface.Zones;
import dev.retake.report.Figures;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Guard 1: only registered surfaces, in open zones, within their ranges and the block's budget. */
public final class ZoneGuard {
  private ZoneGuard() {}

  static Optional<String> refusal(Candidate candidate) {
    return refusal(candidate.changes(), candidate.state()).or(() -> overflow(candidate));
  }

  static Optional<String> refusal(List<Change> changes, State state) {
    return changes.stream().flatMap(change -> refusal(change, state).stream()).findFirst();
  }

  /** Why the learner may not write this file, if it may not. */
  public static Optional<String> closed(
      String file, boolean appends, HarnessLayout layout, Lineage lineage) {
    return layout
        .zones()
        .refusal(layout.root(), file, appends)
        .or(() -> frozenByCommand(file, layout.root(), lineage));
  }

  private static Optional<String> refusal(Change change, State state) {
    boolean appends = change.kind() == Change.Kind.NOTE;
    return closed(change.file(), appends, state.layout(), state.lineage())
        .or(() -> unregistered(change, state.surfaces()));
  }

  private static Optional<String> frozenByCommand(String file, Path root, Lineage lineage) {
    return lineage.frozen().stream()
        .filter(frozen -> Zones.covers(root.resolve(frozen), root.resolve(file)))
        .findFirst()
        .map(frozen -> frozen.equals(".") ? "" : " " + frozen)
        .map(path -> "%s is frozen until \"retake harness unfreeze%s\".".formatted(file, path));
  }

  private static Optional<String> overflow(Candidate candidate) {
    Policy policy = candidate.state().policy();
    return candidate.overflows()
        ? Optional.of(
            "It doesn't fit in the block's %s and %s, whatever is evicted."
                .formatted(
                    Figures.count(policy.bullets(), "bullet"),
                    Figures.count(policy.characters(), "character")))
        : Optional.empty();
  }

  private static Optional<String> unregistered(Change change, Surfaces surfaces) {
    if (change.kind() == Change.Kind.PARAMETER) {
      Optional<Parameter> parameter = surfaces.parameter(change.key());
      String value = requireNonNullElse(change.after(), "");
      return parameter.isEmpty()
          ? Optional.of("\"" + change.key() + "\" is not a registered parameter.")
          : parameter
              .filter(range -> !range.allows(value))
              .map(range -> value + " is not a value for " + range + ".");
    }
    return change
        .kind()
        .tier()
        .filter(tier -> !surfaces.of(tier).contains(change.file()))
        .map(
            tier ->
                "%s is not a surface of tier %d, so no trial would read it."
                    .formatted(change.file(), tier.number()));
  }
}
