package dev.retake.report.diagnosis;

import dev.retake.trial.Round;
import dev.retake.trial.Trial;
import java.util.List;

/** What a diagnosis looks for, in the order in which it is worth fixing. */
public enum Symptom {
  THIN_FEEDBACK(
      0.5,
      "Feedback is too thin",
      "that went on after a failure were told little more than that they had failed",
      "check",
      "Make it say what went wrong: a message at least, and best the failing case."),
  VAGUE_REFLECTIONS(
      0.5,
      "Reflections are vague, or only restate the error",
      "with reflections mostly got ones that name no change or add nothing to the feedback",
      "reflector or prompts.reflection",
      "Ask for one concrete change, or use a stronger model to reflect."),
  FIX_NOT_APPLIED(
      0.3,
      "Fixes are not applied",
      "with reflections mostly gave the same answer again after one",
      "prompts.followUp",
      "Put the fix first, and see that the agent reads request.prompt(), not request.input()."),
  KEPT_PARTS_REWRITTEN(
      0.3,
      "The parts to keep are rewritten",
      "that were told what to keep mostly dropped it and failed again",
      "prompts.followUp",
      "Ask for the smallest edit to the last answer."),
  UNRELATED_LESSONS(
      0.3,
      "Recalled lessons have nothing to do with the task",
      "with recalled lessons mostly got ones that share no word with the task",
      "the recall arm",
      "Recall fewer lessons, or demote those that match everything."),
  STOPPED_IMPROVING(
      0.5,
      "Trials stop while still improving",
      "that ran into a limit had just reached their best score",
      "limits",
      "Raise it for every arm, so that the comparison stays fair."),
  SWINGING_ANSWERS(
      0.25,
      "Answers swing back and forth",
      "of three rounds or more went back to an answer that had already failed",
      "limits.stalledRounds",
      "Set it to 2 to stop paying for repeats."),
  GROWING_PROMPTS(
      0.5,
      "Prompts grow each round",
      "of four rounds or more sent a longer prompt each round, by half or more in all",
      "the agent's own memory, or the arm's followUp",
      "Send each request alone: it already holds the last answer and the feedback."),
  FAILS_FINAL_CHECK(
      0,
      "Answers pass the visible check and fail the final one",
      "that passed the visible check failed the final one",
      "check",
      "Give it more cases: the loop stops as soon as it is satisfied."),
  SMALL_SET(
      0,
      "The set is too small to tell",
      "",
      "tasks",
      "Add tasks. More epochs steady each task's result, but don't widen the sample.");

  final double share;
  final String title;
  final String seen;
  final String setting;
  final String advice;

  Symptom(double share, String title, String seen, String setting, String advice) {
    this.share = share;
    this.title = title;
    this.seen = seen;
    this.setting = setting;
    this.advice = advice;
  }

  /** Whether it is a reason why reflection doesn't pay, and so of no interest where it does. */
  boolean explainsNoGain() {
    return compareTo(STOPPED_IMPROVING) <= 0 && this != UNRELATED_LESSONS;
  }

  /** Whether it needs an arm whose agent hears of its earlier rounds. */
  boolean needsFeedback() {
    return explainsNoGain() || this == SWINGING_ANSWERS;
  }

  boolean heuristic() {
    return this != FAILS_FINAL_CHECK && this != SMALL_SET;
  }

  Sign in(Trial trial, List<Round> rounds) {
    return switch (this) {
      case THIN_FEEDBACK ->
          AdviceSigns.grade(rounds)
              .map(grade -> Sign.of(grade == FeedbackGrade.VERDICT_ONLY))
              .orElse(Sign.UNTESTED);
      case VAGUE_REFLECTIONS -> AdviceSigns.vague(rounds);
      case FIX_NOT_APPLIED -> AdviceSigns.notApplied(rounds);
      case KEPT_PARTS_REWRITTEN -> AdviceSigns.rewritten(rounds);
      case UNRELATED_LESSONS -> AdviceSigns.unrelatedLessons(rounds);
      case STOPPED_IMPROVING -> CourseSigns.stoppedImproving(trial, rounds);
      case SWINGING_ANSWERS -> CourseSigns.swinging(rounds);
      case GROWING_PROMPTS -> CourseSigns.growing(rounds);
      case FAILS_FINAL_CHECK -> CourseSigns.failsFinalCheck(trial);
      case SMALL_SET -> Sign.UNTESTED;
    };
  }
}
