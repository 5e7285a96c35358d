package dev.retake.loop;

import dev.retake.agent.Role;
import dev.retake.task.TrialId;
import dev.retake.trial.Call;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * One step to be run for a round in progress.
 *
 * @param paid whether it calls an agent or a model, and so is paced and counted
 * @param promptLength in characters, to estimate its tokens beforehand
 * @param nanos how long one attempt may take
 * @param calls the list of the draft that its calls go to
 */
record Order(
    TrialId trial,
    Role role,
    boolean paid,
    int promptLength,
    Supplier<Path> folder,
    long nanos,
    Draft draft,
    List<Call> calls) {}
