package dev.retake.evolve;

import dev.retake.agent.Reflection;
import dev.retake.agent.Request;

/** What a scripted task needs: it is solved once the agent is told the topic's fix. */
enum Topic {
  UNIT(10, "The number had no unit.", "State the unit of each measurement."),
  CURRENCY(5, "An amount was ambiguous.", "Name the currency beside prices."),
  ZONE(5, "The clock time was unclear.", "Mention the timezone with schedules."),
  /** Helps on the development set, and fails every canary. */
  BREVITY(5, "The reply rambled.", "Keep replies to a single word."),
  /** Helps on no task. */
  GREETING(0, "The tone was cold.", "Greet the customer warmly.");

  final int tasks;
  final String cause;
  final String fix;

  Topic(int tasks, String cause, String fix) {
    this.tasks = tasks;
    this.cause = cause;
    this.fix = fix;
  }

  Reflection reflection() {
    return new Reflection(cause, fix, "");
  }

  static Topic of(Request request) {
    return valueOf(request.input().split(" ", -1)[1]);
  }
}
