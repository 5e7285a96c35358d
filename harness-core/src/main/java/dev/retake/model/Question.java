package dev.retake.model;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.retake.agent.Request;
import dev.retake.agent.Role;
import dev.retake.agent.Step;
import dev.retake.input.Json;
import dev.retake.input.Secrets;
import dev.retake.input.Text;
import dev.retake.task.TrialId;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What a recorded reply answers.
 *
 * @param request the prompt, the instructions and the agent's settings, by name
 * @param repeat how often the step had already made this same request
 */
record Question(TrialId trial, int round, String role, Map<String, String> request, int repeat) {
  private static final int CONTEXT = 40;

  /** The order of a recording's lines. A reflection comes before the round that it prepares. */
  static final Comparator<Question> ORDER =
      Comparator.comparing((Question q) -> q.trial.task())
          .thenComparingInt(q -> q.trial.epoch())
          .thenComparingInt(Question::round)
          .thenComparing(q -> q.trial.arm())
          .thenComparing(q -> !q.role.equals(Role.REFLECTOR.toString()))
          .thenComparing(Question::role)
          .thenComparing(Question::digest)
          .thenComparingInt(Question::repeat);

  Question {
    request = Collections.unmodifiableMap(new TreeMap<>(request));
  }

  static Question of(Request request, Map<String, String> settings) {
    Map<String, String> parts = new HashMap<>(settings);
    parts.put("prompt", request.prompt());
    parts.put("input", request.prompt().contains(request.input()) ? "" : request.input());
    parts.put("instructions", request.instructions());
    parts.put("replySchema", requireNonNullElse(request.replySchema(), ""));
    parts.values().removeIf(String::isEmpty);
    // A checkout on Windows changes the line ends of prompt files, and nothing else.
    parts.replaceAll((name, text) -> Secrets.redact(text).replace("\r\n", "\n"));
    Step step = request.step();
    return new Question(step.trial(), step.round(), step.role().toString(), parts, 0);
  }

  Question repeated(int times) {
    return new Question(trial, round, role, request, times);
  }

  String digest() {
    return Text.digest(Json.write(request));
  }

  /** What the questions of all arms and requests at one point of a task have in common. */
  record Slot(String task, int epoch, int round, String role) {}

  Slot slot() {
    return new Slot(trial.task(), trial.epoch(), round, role);
  }

  boolean asksTheSameAs(Question other) {
    return request.equals(other.request) && repeat == other.repeat;
  }

  /** Says how this differs from the nearest of the questions recorded in its slot. */
  String changeFrom(List<Question> recorded) {
    return recorded.stream()
        .filter(other -> round == 1 || other.trial.arm().equals(trial.arm()))
        .max(Comparator.comparingInt(this::likeness))
        .map(this::changeFrom)
        .orElse("Nothing was recorded for that round.");
  }

  private String changeFrom(Question recorded) {
    Set<String> names = new TreeSet<>(request.keySet());
    names.addAll(recorded.request.keySet());
    names.removeIf(name -> part(name).equals(recorded.part(name)));
    if (names.isEmpty()) {
      return repeat == recorded.repeat
          ? "It was recorded for other arms, each with its own first round."
          : "It is asked more often than when it was recorded.";
    }
    return names.stream()
        .map(
            name -> {
              int at = sharedLength(recorded, name);
              return "\"%s\" changed:\n  recorded: %s\n  now:      %s"
                  .formatted(name, around(recorded.part(name), at), around(part(name), at));
            })
        .collect(joining("\n"));
  }

  private int likeness(Question other) {
    return request.keySet().stream().mapToInt(name -> sharedLength(other, name)).sum();
  }

  private int sharedLength(Question other, String name) {
    int at = Arrays.mismatch(part(name).toCharArray(), other.part(name).toCharArray());
    return at < 0 ? part(name).length() : at;
  }

  private String part(String name) {
    return request.getOrDefault(name, "");
  }

  private static String around(String text, int at) {
    String shown = Text.head(Text.tail(text, text.length() - at + CONTEXT), 2 * CONTEXT);
    return Json.write(at > CONTEXT ? "..." + shown : shown);
  }

  @Override
  public String toString() {
    return "the " + role + " in round " + round + " of " + trial;
  }
}
