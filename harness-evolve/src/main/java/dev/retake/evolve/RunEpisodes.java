package dev.retake.evolve;

import static java.util.Objects.requireNonNullElse;

import dev.retake.agent.Reflection;
import dev.retake.agent.Role;
import dev.retake.agent.ToolCall;
import dev.retake.check.CheckResult;
import dev.retake.evolve.internal.config.AgentName;
import dev.retake.input.BadInputException;
import dev.retake.journal.Fingerprints;
import dev.retake.journal.Manifest;
import dev.retake.journal.StoredRun;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.trial.Call;
import dev.retake.trial.Round;
import dev.retake.trial.Submission;
import dev.retake.trial.Trial;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a stored run as episodes, if it is an ordinary run on the development set. */
final class RunEpisodes {
  private static final Pattern DELEGATING_TOOL =
      Pattern.compile("(?i)task|agent|.*sub_?agent.*|(delegate|hand_?off|transfer_to).*");

  private RunEpisodes() {}

  static List<Episode> read(Path source, Tasks development) {
    StoredRun run = StoredRun.read(source);
    Manifest manifest = run.manifest();
    if (manifest == null) {
      throw new BadInputException(
          source
              + ": without the run's run.json, nothing shows that these aren't canary trials. Name"
              + " the run's folder.");
    }
    if (manifest.settings().keySet().stream().anyMatch(name -> name.startsWith("purpose."))) {
      throw new BadInputException(
          source
              + ": these trials were run for a gate or a baseline, and nothing may be learned from"
              + " them. Name a run on the development set.");
    }
    Map<String, Task> tasks =
        tasks(run.source().toAbsolutePath().resolve("..").normalize(), development);
    List<Episode> episodes = new ArrayList<>();
    run.forEachTrial(
        trial -> {
          Task task = tasks.get(trial.id().task());
          if (task != null && trial.finished()) {
            episodes.add(episode(trial, task, manifest));
          }
        });
    return episodes;
  }

  private static Map<String, Task> tasks(Path folder, Tasks development) {
    Map<String, String> strangers = new LinkedHashMap<>(Fingerprints.read(folder));
    Map<String, Task> tasks = new HashMap<>();
    for (Task task : development) {
      if (strangers.remove(task.id(), task.fingerprint())) {
        tasks.put(task.id(), task);
      }
    }
    if (!strangers.isEmpty()) {
      throw new BadInputException(
          "%s: its task \"%s\" is not in the development set, or has changed since. Lessons come from that set alone: name a run on it."
              .formatted(folder, strangers.keySet().iterator().next()));
    }
    return tasks;
  }

  private static Episode episode(Trial trial, Task task, Manifest manifest) {
    Map<String, String> settings = manifest.settings();
    String arm = "arms." + trial.id().arm();
    boolean ownAgent =
        settings.keySet().stream().anyMatch(name -> name.startsWith(arm + ".agent."));
    Episode episode =
        Episode.of(task)
            .identifiedBy(manifest.startedAt() + "\n" + trial.id())
            .route(
                trial.id().arm(),
                AgentName.in(
                    settings, ownAgent ? arm + ".agent." : "agent.", calls(trial, Role.AGENT)))
            .spent(trial.spend());
    for (Round round : trial.rounds()) {
      Reflection reflection = round.exchange().reflection();
      if (reflection != null) {
        episode.reflection(
            reflection, AgentName.in(settings, arm + ".reflector.", calls(trial, Role.REFLECTOR)));
      }
      episode.round(requireNonNullElse(round.result(), CheckResult.fail("")));
      Stream.ofNullable(round.exchange().answer())
          .flatMap(answer -> answer.toolCalls().stream())
          .map(ToolCall::name)
          .filter(DELEGATING_TOOL.asMatchPredicate())
          .forEach(episode::delegatedTo);
    }
    trial
        .submission()
        .map(Submission::finalResult)
        .ifPresent(result -> episode.finalCheck(result.passed()));
    return episode;
  }

  private static Stream<Call> calls(Trial trial, Role role) {
    return trial.calls().stream().filter(call -> call.role() == role);
  }
}
