package dev.retake.cli;

import dev.retake.evolve.Harness;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The verbs of "retake harness" by which a person overrules or confirms the learner. */
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class OversightVerbs {
  private OversightVerbs() {}

  /** A person's decision against a lesson. */
  abstract static class Objection extends HarnessVerb {
    @Option(names = "--reason", paramLabel = "TEXT", description = "Why, for the lineage.")
    String reason = "A person asked for it.";
  }

  @Command(name = "demote", description = "Takes a lesson out of its file, and holds it out.")
  static final class Demote extends Objection {
    @Parameters(paramLabel = "LESSON", description = "The lesson's id.")
    String lesson;

    @Override
    int run(Harness harness) {
      return show(harness.demote(lesson, reason));
    }
  }

  @Command(name = "approve", description = "Approves the exact content of a pending promotion.")
  static final class Approve extends HarnessVerb {
    @Parameters(paramLabel = "DIGEST", description = "As \"status\" shows it, above the diff.")
    String digest;

    @Override
    int run(Harness harness) {
      return show(harness.approve(digest));
    }
  }

  @Command(
      name = "reject",
      description = "Rejects a pending promotion or a lesson, and holds it out.")
  static final class Reject extends Objection {
    @Parameters(paramLabel = "DIGEST-or-LESSON", description = "As \"status\" shows it.")
    String what;

    @Override
    int run(Harness harness) {
      return show(harness.reject(what, reason));
    }
  }

  @Command(name = "rollback", description = "Undoes one promotion, and holds its lessons out.")
  static final class RollBack extends Objection {
    @Parameters(
        paramLabel = "NUMBER",
        arity = "0..1",
        description = "Its number in the lineage; by default the latest.")
    @Nullable Integer number;

    @Override
    int run(Harness harness) {
      return show(number == null ? harness.rollBack(reason) : harness.rollBack(number, reason));
    }
  }

  /** A verb on a path, which is relative to the harness's file. */
  abstract static class OnPath extends HarnessVerb {
    @Parameters(
        paramLabel = "PATH",
        arity = "0..1",
        description = "A file or folder, relative to the harness's file; by default everything.")
    String path = ".";
  }

  @Command(name = "freeze", description = "Closes a path to the learner.")
  static final class Freeze extends OnPath {
    @Override
    int run(Harness harness) {
      return show(harness.freeze(path));
    }
  }

  @Command(name = "unfreeze", description = "Lifts a freeze.")
  static final class Unfreeze extends OnPath {
    @Override
    int run(Harness harness) {
      return show(harness.unfreeze(path));
    }
  }
}
