package dev.retake.evolve;

import dev.retake.evolve.config.Layout;
import dev.retake.evolve.config.Setup;
import dev.retake.evolve.lineage.Keeper;
import dev.retake.evolve.lineage.Lineage;
import dev.retake.evolve.surface.Standing;
import dev.retake.input.BadInputException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Looks for damage, and for files that disagree with the lineage. */
final class Doctor {
  private final Setup setup;
  private final Layout layout;
  private final Set<String> problems = new LinkedHashSet<>();

  private Doctor(Setup setup) {
    this.setup = setup;
    layout = setup.layout();
  }

  static List<String> examine(Setup setup) {
    var doctor = new Doctor(setup);
    doctor.examine();
    return List.copyOf(doctor.problems);
  }

  private void examine() {
    Optional<Lineage> lineage = sound(() -> Keeper.read(layout.root(), layout.state()));
    sound(() -> setup.ledger().verify());
    sound(() -> layout.read().parameters());
    Optional<Map<String, Standing>> standing = sound(() -> layout.read().standing());
    layout
        .surfaces()
        .all()
        .forEach(file -> layout.zones().forbidden(layout.root(), file).ifPresent(problems::add));
    if (standing.isPresent()
        && !setup.policy().fits(layout.read().block(layout.surfaces().instructions()))) {
      problems.add(
          "%s: the managed block is over its %d bullets or %d characters. Demote a lesson."
              .formatted(
                  layout.surfaces().instructions(),
                  setup.policy().bullets(),
                  setup.policy().characters()));
    }
    if (lineage.isPresent() && standing.isPresent()) {
      compare(lineage.get().standing(), standing.get());
    }
  }

  private void compare(Map<String, Standing> promoted, Map<String, Standing> found) {
    found.forEach(
        (id, held) -> {
          Standing expected = promoted.get(id);
          if (!held.equals(expected)) {
            problems.add(
                "%s: lesson %s %s, so the gate has not seen it. To keep it as your own line, delete its id; otherwise demote it."
                    .formatted(
                        held.file(),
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
