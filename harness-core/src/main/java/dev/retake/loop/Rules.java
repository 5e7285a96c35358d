package dev.retake.loop;

import dev.retake.check.Check;
import dev.retake.cost.Prices;
import dev.retake.trial.Limits;
import dev.retake.trial.Prompts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What holds for every trial of a run.
 *
 * @param shareFirstRound whether arms with the same agent and instructions branch from one answer
 * @param errors exception types that mean an outage, beyond failed connections
 */
public record Rules(
    Check check,
    @Nullable Check finalCheck,
    Limits limits,
    Prompts prompts,
    boolean shareFirstRound,
    Prices prices,
    List<Class<? extends Throwable>> errors) {}
