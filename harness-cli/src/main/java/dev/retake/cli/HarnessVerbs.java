package dev.retake.cli;

import static java.util.stream.Collectors.joining;

import dev.retake.evolve.Evolution;
import dev.retake.evolve.Harness;
import dev.retake.evolve.Status;
import dev.retake.evolve.guard.Proposal;
import dev.retake.evolve.lesson.Tier;
import dev.retake.experiment.Run;
import dev.retake.input.BadInputException;
import dev.retake.report.Figures;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The verbs of "retake harness", each one call to {@link Harness}. */
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class HarnessVerbs {
  private HarnessVerbs() {}

  static List<HarnessVerb> all() {
    return List.of(
        new Evolve(),
        new ShowStatus(),
        new Promote(),
        new Demote(),
        new Approve(),
        new Reject(),
        new RollBack(),
        new Freeze(),
        new Unfreeze(),
        new ShowRecall(),
        new Examine());
  }

  /** A person's decision against a lesson. */
  abstract static class Objection extends HarnessVerb {
    @Option(names = "--reason", paramLabel = "TEXT", description = "Why, for the lineage.")
    String reason = "A person asked for it.";
  }

  @Command(
      name = "evolve",
      description = "Runs the development set, reflects, and promotes what the guards allow.")
  static final class Evolve extends HarnessVerb {
    @Option(
        names = "--from",
        paramLabel = "RUN",
        description = "Learns from this stored run, in place of a new one. May be repeated.")
    List<Path> runs = new ArrayList<>();

    @Option(names = "--no-run", description = "Learns from the ledger as it is.")
    boolean noRun;

    @Option(
        names = "--dry-run",
        description =
            "Shows the diff that would go to the canary. Runs no trial and records nothing.")
    boolean dryRun;

    @Override
    int run(Harness harness) {
      Evolution evolution =
          dryRun
              ? harness.dryRun(runs)
              : noRun || !runs.isEmpty() ? harness.evolveFrom(runs) : harness.evolve();
      print(evolution);
      return exitCode(evolution.decisions());
    }
  }

  @Command(
      name = "status",
      description = "Shows each lesson's distance to its next tier, and the block's budget.")
  static final class ShowStatus extends HarnessVerb {
    @Option(
        names = "--out",
        paramLabel = "DIR",
        description = "Also writes harness.html there, with the whole lineage.")
    @Nullable Path out;

    @Override
    int run(Harness harness) {
      Status status = harness.status();
      print(status);
      if (out != null) {
        print("Wrote " + status.writePage(out) + ".");
      }
      return Exit.DONE;
    }
  }

  @Command(
      name = "promote",
      description = "Puts one lesson to every guard, and promotes it if all agree.")
  static final class Promote extends HarnessVerb {
    @Parameters(paramLabel = "LESSON", description = "The lesson's id.")
    String lesson;

    @Option(
        names = "--tier",
        paramLabel = "3|4|5",
        description = "By default, the tier that it has earned.")
    @Nullable Integer tier;

    @Option(names = "--text", paramLabel = "TEXT", description = "Other words for the bullet.")
    @Nullable String text;

    @Option(
        names = "--into",
        paramLabel = "FILE",
        description = "Which of the tier's files it goes to.")
    @Nullable String file;

    @Option(
        names = "--set",
        paramLabel = "PARAMETER=NUMBER",
        description = "Tunes a parameter on the lesson's evidence, and adds no bullet.")
    Map<String, BigDecimal> values = new LinkedHashMap<>();

    @Override
    int run(Harness harness) {
      if (!values.isEmpty() && (tier != null || text != null || file != null)) {
        throw new BadInputException(
            "--set adds no bullet, so it takes no --tier, --text or --into.");
      }
      return show(
          harness.promote(
              values.entrySet().stream()
                  .map(each -> Proposal.toTune(each.getKey(), each.getValue(), lesson))
                  .reduce(Proposal::and)
                  .orElseGet(() -> bullet(harness))));
    }

    private Proposal bullet(Harness harness) {
      Proposal plain =
          Proposal.of(lesson, tier == null ? harness.nextTier(lesson) : Tier.numbered(tier));
      Proposal worded = text == null ? plain : plain.withText(text);
      return file == null ? worded : worded.into(file);
    }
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

  @Command(
      name = "recall",
      description = "Prints the digest and the lessons relevant to a task, or measures recall.")
  static final class ShowRecall extends HarnessVerb {
    @Parameters(paramLabel = "TASK", arity = "0..1", description = "The task's text.")
    @Nullable String task;

    @Option(
        names = "--measure",
        paramLabel = "DIR",
        description = "Runs the recall arm against the judged arm, into this folder.")
    @Nullable Path out;

    @Override
    int run(Harness harness) {
      if (task != null && out == null) {
        harness.recall().textFor(task).lines().map(Figures::plain).forEach(this::print);
        return Exit.DONE;
      }
      if (task != null || out == null) {
        throw new BadInputException("Give either a task's text or --measure DIR.");
      }
      Run run = harness.recallExperiment().open(out);
      return CtrlC.guard(
          run.brake(), () -> RunCommand.play(run, Optional.empty(), spec.commandLine().getOut()));
    }
  }

  @Command(
      name = "doctor",
      description = "Finds a damaged block, a broken lineage, and files that disagree with it.")
  static final class Examine extends HarnessVerb {
    @Override
    int run(Harness harness) {
      List<String> problems = harness.doctor();
      print(
          problems.isEmpty()
              ? "The ledger, the lineage and the files are sound, and agree."
              : problems.stream().map(Figures::plain).collect(joining("\n")));
      return problems.isEmpty() ? Exit.DONE : Exit.MISSED;
    }
  }
}
