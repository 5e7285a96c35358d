package dev.retake.sets.repair;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Java source, as tasks and answers hold it. Lines count from 1. */
record Code(String text) {
  private static final Pattern FENCE = Pattern.compile("```(?:java)?\\R(.*?)```", Pattern.DOTALL);

  /** The first fenced block, or else the whole message. */
  static Code in(String message) {
    Matcher fence = FENCE.matcher(message);
    return new Code(String.join("\n", (fence.find() ? fence.group(1) : message).lines().toList()));
  }

  static String proseAround(String message) {
    return FENCE.matcher(message).replaceAll("");
  }

  String fenced() {
    return "```java\n" + text + "\n```";
  }

  /** Says where this differs from the original, such as {@code line 4 to `i++;`}. */
  Optional<String> changeFrom(Code original) {
    List<String> before = original.text.lines().toList();
    List<String> after = text.lines().toList();
    int shared = Math.min(before.size(), after.size());
    int head = 0;
    while (head < shared && before.get(head).equals(after.get(head))) {
      head++;
    }
    int tail = 0;
    while (head + tail < shared
        && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
      tail++;
    }
    String changed = String.join(" ", after.subList(head, after.size() - tail));
    return Optional.of(
            "line " + (head + 1) + " to `" + changed.replaceAll("\\s+", " ").strip() + "`")
        .filter(change -> !equals(original));
  }
}
