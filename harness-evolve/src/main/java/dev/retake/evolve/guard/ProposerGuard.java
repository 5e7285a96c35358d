package dev.retake.evolve.guard;

import dev.retake.evolve.config.Setup;
import java.util.Optional;

/** Guard 2: only listed models propose. All others observe. */
public final class ProposerGuard {
  private ProposerGuard() {}

  static Optional<String> refusal(Candidate candidate) {
    return candidate.edits.stream()
        .flatMap(edit -> candidate.proposer(edit).stream())
        .filter(model -> !allows(candidate.state.setup(), model))
        .map(
            model ->
                "\"%s\" may observe but not propose: it is not listed under proposers."
                    .formatted(model))
        .findFirst();
  }

  public static boolean allows(Setup setup, String model) {
    return setup.proposers().contains(model);
  }
}
