package dev.retake.task;

import dev.retake.input.Fields;
import dev.retake.input.Names;
import dev.retake.input.Text;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Which of a row's keys becomes which part of a task. */
final class RowLayout {
  private static final List<String> OWN =
      List.of("id", "input", "expected", "test", "tags", "mustPass", "folder");
  private static final List<String> IDS = List.of("task_id");
  private static final List<String> INPUTS = List.of("prompt", "question");
  private static final List<String> EXPECTED =
      List.of("answer", "best answer", "expected answer", "expected output", "target");

  private final Set<String> keys;
  private final Map<String, String> keysByFoldedName = new HashMap<>();

  /** The row's key for each of the task's names. */
  final Map<String, String> sources = new LinkedHashMap<>();

  RowLayout(Fields row, TaskFormat format) {
    keys = row.values().keySet();
    keys.forEach(key -> keysByFoldedName.putIfAbsent(Names.fold(key), key));
    format.mapping.forEach((name, column) -> key(column).ifPresent(k -> sources.put(own(name), k)));
    Set<String> mapped =
        format.mapping.keySet().stream().map(RowLayout::own).collect(Collectors.toSet());
    Set<String> taken = Set.copyOf(sources.values());
    for (String key : keys) {
      String name = own(key);
      if (!mapped.contains(name) && !taken.contains(key) && sources.put(name, key) != null) {
        throw row.error("two fields both mean \"" + name + "\". Remove one of them.");
      }
    }
    if (!mapped.contains("id")) {
      adopt("id", IDS, row);
    }
    if (!mapped.contains("input")) {
      // The first release of MBPP calls its prompt "text".
      adopt("input", keys.contains("test_list") ? List.of("prompt", "text") : INPUTS, row);
    }
    List<String> answers = unused(EXPECTED);
    if (!mapped.contains("expected") && answers.size() == 1) {
      sources.putIfAbsent("expected", answers.get(0));
    }
    if (!sources.containsKey("input")) {
      throw row.error(
          ("there is no \"%s\" field; found %s. Add it, or map one as in"
                  + " \"tasks: {file: ..., fields: {input: NAME}}\".")
              .formatted(
                  format.mapping.getOrDefault("input", "input"), Text.head(keys.toString(), 200)));
    }
  }

  Optional<String> key(String name) {
    return Optional.ofNullable(keys.contains(name) ? name : keysByFoldedName.get(Names.fold(name)));
  }

  private void adopt(String name, List<String> otherNames, Fields row) {
    List<String> found = unused(otherNames);
    if (sources.containsKey(name) || found.isEmpty()) {
      return;
    }
    if (found.size() > 1) {
      throw row.error(
          "each of %s could be the %s. Choose one as in \"tasks: {file: ..., fields: {%s: %s}}\"."
              .formatted(found, name, name, found.get(0)));
    }
    sources.remove(found.get(0));
    sources.put(name, found.get(0));
  }

  private List<String> unused(List<String> names) {
    return names.stream().flatMap(name -> key(name).stream()).filter(sources::containsKey).toList();
  }

  private static String own(String key) {
    String folded = Names.fold(key);
    return OWN.stream().filter(folded::equalsIgnoreCase).findFirst().orElse(key);
  }
}
