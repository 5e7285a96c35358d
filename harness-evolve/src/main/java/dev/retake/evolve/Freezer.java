package dev.retake.evolve;

import dev.retake.evolve.internal.config.HarnessLayout;
import dev.retake.evolve.internal.guard.ZoneGuard;
import dev.retake.evolve.internal.lineage.DraftDecision;
import dev.retake.evolve.internal.lineage.Lineage;
import dev.retake.evolve.internal.surface.RealPath;
import dev.retake.evolve.internal.surface.Zones;
import dev.retake.input.BadInputException;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;

/** Closes paths to the learner, and opens them again. */
record Freezer(HarnessLayout layout, Lineage lineage) {
  DraftDecision freeze(String path) {
    String name = name(path);
    if (name.startsWith("..")
        || !(Files.exists(layout.root().resolve(name)) || holdsASurface(name))) {
      throw new BadInputException(
          path
              + ": there is no such file under "
              + layout.root()
              + ". Paths are relative to that folder.");
    }
    return entry(Action.FROZEN, "The learner may not change " + shown(name) + ".", name);
  }

  DraftDecision unfreeze(String path) {
    String name = name(path);
    Optional<String> frozen = lineage.frozen().stream().filter(name::equalsIgnoreCase).findFirst();
    if (frozen.isPresent()) {
      return entry(Action.UNFROZEN, "The freeze on " + shown(name) + " is lifted.", frozen.get());
    }
    Optional<String> closed =
        name.equals(".") ? Optional.empty() : ZoneGuard.closed(path, false, layout, lineage);
    if (closed.isEmpty()) {
      throw new BadInputException(
          "There is no freeze on %s. The frozen paths are %s."
              .formatted(shown(name), lineage.frozen()));
    }
    return entry(Action.PROPOSED, "", name)
        .ask(
            Guard.ZONES,
            () -> closed.map(why -> why + " Only a freeze made by command can be lifted by one."));
  }

  private boolean holdsASurface(String name) {
    return layout.surfaces().all().stream()
        .anyMatch(file -> Zones.covers(layout.root().resolve(name), layout.root().resolve(file)));
  }

  private String name(String path) {
    String relative =
        layout
            .root()
            .relativize(RealPath.of(layout.root().resolve(path)))
            .toString()
            .replace('\\', '/');
    return relative.isEmpty() ? "." : relative;
  }

  private static String shown(String name) {
    return name.equals(".") ? "the harness" : name;
  }

  private static DraftDecision entry(Action action, String reason, String name) {
    return new DraftDecision(action, reason).addFacts(Map.of(Lineage.PATH, name)).signed();
  }
}
