package dev.retake.trial;

import dev.retake.check.CheckResult;
import org.jspecify.annotations.Nullable;

/**
 * How a trial ended.
 *
 * @param round the round whose answer was submitted: the passing one, or else the first best
 * @param finalResult the final check's result, if there is such a check
 */
public record Submission(Stop stop, int round, boolean solved, @Nullable CheckResult finalResult) {}
