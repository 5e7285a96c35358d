package dev.retake.gate;

import static java.util.stream.Collectors.joining;

import dev.retake.agent.Description;
import dev.retake.experiment.Experiment;
import dev.retake.input.BadInputException;
import dev.retake.loop.Player;
import dev.retake.task.Task;
import dev.retake.trial.Prompts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Refuses a canary set that the candidate may have been tuned on. Messages quote no canary. */
final class HeldOut {
  private static final int RUN = 10;
  private static final int FEWEST_WORDS = 3;
  // Text that more canaries share is a template or a label, and gives none of them away.
  private static final int MOST_HOLDERS = 2;

  private HeldOut() {}

  static void refuseOverlap(List<Task> canaries, List<Task> development) {
    List<Task> all = Stream.concat(canaries.stream(), development.stream()).toList();
    Set<String> ids = development.stream().map(Task::id).collect(Collectors.toSet());
    var twins = new Twins(all);
    List<String> overlaps = new ArrayList<>();
    for (int position = 0; position < canaries.size(); position++) {
      String id = canaries.get(position).id();
      OptionalInt twin = twins.of(position).filter(other -> other >= canaries.size()).findFirst();
      if (ids.contains(id)) {
        overlaps.add("\"" + id + "\" is an id in both");
      } else if (twin.isPresent()) {
        overlaps.add(
            "\"" + id + "\" has nearly the input of \"" + all.get(twin.getAsInt()).id() + "\"");
      }
    }
    if (!overlaps.isEmpty()) {
      throw new BadInputException(
          "The canary set overlaps the development set, so it isn't held out: "
              + Phrases.list(overlaps)
              + ". Keep each task in one set, under an id of its own; \"retake split\" does that.");
    }
  }

  static void refuseLeaks(GatedArm candidate, List<Task> development, List<String> allowed) {
    List<String> words = WordRuns.withoutSymbols(standingText(candidate));
    Map<Integer, Set<String>> runsByLength = new HashMap<>();
    Map<String, List<String>> holders = new LinkedHashMap<>();
    for (Task task : candidate.tasks()) {
      telltales(task)
          .forEach(
              (text, part) -> {
                int length = (int) text.chars().filter(c -> c == ' ').count() + 1;
                if (runsByLength
                    .computeIfAbsent(length, n -> WordRuns.runs(words, n))
                    .contains(text)) {
                  holders
                      .computeIfAbsent(text, unused -> new ArrayList<>())
                      .add("the " + part + " of \"" + task.id() + "\"");
                }
              });
    }
    if (!holders.isEmpty()) {
      development.forEach(task -> holders.keySet().removeAll(telltales(task).keySet()));
    }
    for (String text : allowed) {
      String padded = " " + String.join(" ", WordRuns.withoutSymbols(text)) + " ";
      holders.keySet().removeIf(found -> padded.contains(" " + found + " "));
    }
    List<String> leaks =
        holders.values().stream()
            .filter(parts -> parts.size() <= MOST_HOLDERS)
            .flatMap(List::stream)
            .distinct()
            .toList();
    if (!leaks.isEmpty()) {
      throw new BadInputException(
          "The candidate's instructions hold "
              + Phrases.list(leaks)
              + ", so the canary set isn't held out. Remove that text or, if it gives nothing away"
              + " (a label, say), list it under the gate's allowedText.");
    }
  }

  /** What goes to the agent with every task, as far as it can be seen. */
  private static String standingText(GatedArm candidate) {
    Experiment experiment = candidate.experiment();
    Player player = experiment.players().get(0);
    Prompts prompts = experiment.rules().prompts();
    Stream<String> settings =
        Stream.of(player.agent(), player.reflector())
            .filter(Objects::nonNull)
            .flatMap(part -> Description.of(part).settings().entrySet().stream())
            .filter(setting -> setting.getKey().matches("(?i).*(system|instructions|prompt).*"))
            .map(Map.Entry::getValue);
    Stream<String> ownPrompts =
        prompts.equals(Prompts.DEFAULT)
            ? Stream.of()
            : Stream.of(prompts.followUp(), prompts.reflection());
    return Stream.of(Stream.of(player.instructions()), settings, ownPrompts)
        .flatMap(texts -> texts)
        .collect(joining("\n"));
  }

  /** The pieces by which a task would be recognised, each with the name of its part. */
  private static Map<String, String> telltales(Task task) {
    Map<String, String> pieces = new HashMap<>();
    add(pieces, "input", task.input());
    if (task.has("test")) {
      add(pieces, "test", task.field("test"));
    }
    if (task.has("expected")) {
      add(pieces, "expected answer", task.expected());
      List<String> words = WordRuns.withoutSymbols(task.expected());
      String answer = String.join(" ", words);
      // "42" and "yes" turn up in honest instructions.
      int shortest = answer.chars().anyMatch(Character::isDigit) ? 5 : 8;
      if (words.size() < FEWEST_WORDS && answer.length() >= shortest) {
        pieces.put(answer, "expected answer");
      }
    }
    return pieces;
  }

  private static void add(Map<String, String> pieces, String part, String text) {
    List<String> words = WordRuns.withoutSymbols(text);
    if (words.size() >= FEWEST_WORDS) {
      WordRuns.runs(words, Math.min(RUN, words.size())).forEach(run -> pieces.put(run, part));
    }
  }
}
