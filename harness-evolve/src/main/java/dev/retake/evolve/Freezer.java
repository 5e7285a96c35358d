package dev.retake.evolve;

import dev.retake.evolve.config.Layout;
import dev.retake.evolve.guard.ZoneGuard;
import dev.retake.evolve.lineage.Action;
import dev.retake.evolve.lineage.Decision;
import dev.retake.evolve.lineage.Guard;
import dev.retake.evolve.lineage.Lineage;
import dev.retake.evolve.surface.RealPath;
import dev.retake.evolve.surface.Zones;
import dev.retake.input.BadInputException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Closes paths to the learner, and opens them again. Each call returns a draft. */
record Freezer(Layout layout, Lineage lineage) {
  Decision freeze(String path) {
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

  Decision unfreeze(String path) {
    String name = name(path);
    Optional<String> frozen = lineage.frozen().stream().filter(name::equalsIgnoreCase).findFirst();
    if (frozen.isPresent()) {
      return entry(Action.UNFROZEN, "The freeze on " + shown(name) + " is lifted.", frozen.get());
    }
    Optional<String> closed =
        name.equals(".") ? Optional.empty() : ZoneGuard.closed(path, false, layout, lineage);
    return closed
        .map(
            why ->
                entry(
                        Action.REFUSED,
                        why + " Only a freeze made by command can be lifted by one.",
                        name)
                    .by(Guard.ZONES))
        .orElseThrow(
            () ->
                new BadInputException(
                    "There is no freeze on "
                        + shown(name)
                        + ". The frozen paths are "
                        + lineage.frozen()
                        + "."));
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

  private static Decision entry(Action action, String reason, String name) {
    return Oversight.signed(
        Decision.of(action, reason, List.of(), List.of()).withFacts(Map.of(Lineage.PATH, name)));
  }
}
