package dev.retake.stats;

import java.util.Map;

/**
 * What went wrong in an arm, other than wrong answers.
 *
 * @param errors trials that met a fault that isn't the agent's, by reason; never scored
 * @param threw scored trials in which the agent threw, by the exception's type
 * @param unusableReflections rounds that went on with raw feedback
 */
public record Incidents(
    Map<String, Long> errors, Map<String, Long> threw, long unusableReflections) {}
