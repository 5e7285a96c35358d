package dev.retake.evolve.internal.guard;

import java.util.Optional;

/** Guard 2: only listed models propose. All others observe. */
final class ProposerGuard {
  private ProposerGuard() {}

  static Optional<String> refusal(Candidate candidate) {
    return candidate.proposers().stream()
        .filter(model -> !candidate.state().config().mayPropose(model))
        .findFirst()
        .map(
            model ->
                "\"%s\" may observe but not propose: it is not listed under proposers."
                    .formatted(model));
  }
}
