package dev.retake.trial;

import org.jspecify.annotations.Nullable;

/**
 * One arm of a plan.
 *
 * @param run which run it belongs to, in a report on several; otherwise empty
 * @param strategy null if unknown, as for another tool's results
 * @param harness arms with the same number have the same agent and instructions
 * @param rounds the round limit; 0 if unknown
 * @param trials how many trials make it complete; 0 if that is open, as in a gate
 */
public record PlannedArm(
    String name, String run, @Nullable Strategy strategy, int harness, int rounds, long trials) {}
