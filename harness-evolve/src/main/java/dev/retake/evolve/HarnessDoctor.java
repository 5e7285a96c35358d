package dev.retake.evolve;

import dev.retake.evolve.internal.config.Config;
import dev.retake.evolve.internal.config.HarnessLayout;
import dev.retake.evolve.internal.lineage.Lineage;
import dev.retake.evolve.internal.surface.StandingLesson;
import dev.retake.input.BadInputException;
import dev.retake.report.Figures;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Looks for damage, and for files that disagree with the lineage. */
final class HarnessDoctor {
  private final Config config;
  private final HarnessLayout layout;
  private final Set<String> problems = new LinkedHashSet<>();

  private HarnessDoctor(Config config) {
    this.config = config;
    layout = config.layout();
  }

  static List<String> examine(Config config) {
    var doctor = new HarnessDoctor(config);
    doctor.examine();
    return List.copyOf(doctor.problems);
  }

  private void examine() {
    Optional<Lineage> lineage = sound(() -> Lineage.read(config));
    sound(() -> config.ledger().verify());
    sound(() -> layout.read().parameters());
    Optional<Map<String, StandingLesson>> standing = sound(() -> layout.read().standing());
    layout
        .surfaces()
        .all()
        .forEach(file -> layout.zones().forbidden(layout.root(), file).ifPresent(problems::add));
    if (standing.isPresent() && !config.policy().fits(layout.read().block())) {
      problems.add(
          "%s: the managed block is over its %s or %s. Demote a lesson."
              .formatted(
                  layout.surfaces().instructions(),
                  Figures.count(config.policy().bullets(), "bullet"),
                  Figures.count(config.policy().characters(), "character")));
    }
    if (lineage.isPresent() && standing.isPresent()) {
      compare(lineage.get().standing(), standing.get());
    }
  }

  private void compare(Map<String, StandingLesson> promoted, Map<String, StandingLesson> found) {
    found.forEach(
        (id, actual) -> {
          StandingLesson expected = promoted.get(id);
          if (!actual.equals(expected)) {
            problems.add(
                "%s: lesson %s %s, so the gate has not seen it. To keep it as your own line, delete its id; otherwise demote it."
                    .formatted(
                        actual.file(),
                        id,
                        expected == null ? "was never promoted" : "has been edited or moved"));
          }
        });
    promoted.values().stream()
        .filter(expected -> !found.containsKey(expected.id()))
        .forEach(
            expected ->
                problems.add(
                    "%s: lesson %s was promoted, but is gone. Put it back, or record that with \"retake harness demote %s\"."
                        .formatted(expected.file(), expected.id(), expected.id())));
  }

  private <T> Optional<T> sound(Supplier<T> read) {
    try {
      return Optional.of(read.get());
    } catch (BadInputException damage) {
      problems.add(String.valueOf(damage.getMessage()));
      return Optional.empty();
    }
  }
}
