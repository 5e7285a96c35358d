package dev.retake.junit;

import org.jspecify.annotations.Nullable;

/** The last part of a test with a bar, which turns the build red if the run falls short. */
abstract class GatePart extends Part {
  private final TestRun run;

  GatePart(TestRun run) {
    super("gate");
    this.run = run;
  }

  /** Does whatever the earlier parts have left undone. */
  abstract void finishRun(TestCall call) throws Exception;

  @Override
  final void execute(TestCall call) throws Exception {
    finishRun(call);
    run.judge();
  }

  @Override
  final void ended(@Nullable Throwable thrown) {
    run.ended(thrown);
  }
}
