package dev.retake.gate;

import dev.retake.report.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The notes under a verdict: what it doesn't show, and what may have weakened it. */
final class Caveats {
  private Caveats() {}

  static List<String> of(GateOptions options, GatedArm candidate, GateRun run, OptionalInt judged) {
    List<String> notes = new ArrayList<>();
    notes.add(
        judged.isEmpty()
            ? "The baseline's folder is read-only, so the candidates judged so far are not counted."
            : candidates(judged.getAsInt(), options.criteria().candidates()));
    if (run.trials().restoredCount() > 0) {
      notes.add(restored(run.trials().restoredCount(), candidate.description().opaque()));
    }
    if (run.baseline().depth() > 0 && run.baseline().solvedNothing()) {
      notes.add("The baseline solved no task, so no candidate can do worse.");
    }
    if (candidate.hasOpaqueCheck()) {
      notes.add(
          "A check is code, such as a test method's body, and can't be fingerprinted. When it"
              + " changes, record the baseline afresh.");
    }
    if (options.development() == null) {
      notes.add("No development set is named, so overlap with one was not checked.");
    }
    return notes;
  }

  private static String candidates(int judged, int declared) {
    return "This set has judged %s here so far, with %d declared."
            .formatted(Figures.count(judged, "candidate"), declared)
        + (judged > declared
            ? " If they are tries at one change, declare them as candidates."
            : "");
  }

  private static String restored(long trials, boolean opaque) {
    return "The folder already held "
        + Figures.count(trials, "trial")
        + "."
        + (opaque
            ? " The agent or a check is code that can't be fingerprinted: if it has changed, use a"
                + " new folder."
            : "");
  }
}
