package dev.retake.loop;

import static java.util.stream.Collectors.joining;

import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.input.Json;
import dev.retake.task.Task;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Keeps the expected value, and what only the final check uses, out of feedback. */
final class AnswerKey {
  private static final String MASK = "[hidden]";

  // In "A, B, [hidden] or D" the gap itself names the key, so the whole line must go.
  private static final Pattern AMONG_OPTIONS =
      Pattern.compile(
          "\\w['\"]?(,|/|\\|| or) ?['\"]?\\[hidden]|\\[hidden]['\"]?(/|\\|| or |,"
              + " ?['\"]?\\w+['\"]?(,| or |[\\])]))");

  private AnswerKey() {}

  static CheckResult mask(CheckResult result, Task task, String answer, Rules rules) {
    if (result.feedback().isEmpty() || !rules.check().mayQuoteKey()) {
      return result;
    }
    Set<String> keys = new HashSet<>();
    addForms(task.has("expected") ? task.value("expected") : null, keys);
    Check finalCheck = rules.finalCheck();
    for (String field : finalCheck == null ? Set.<String>of() : finalCheck.fields()) {
      if (task.has(field) && !rules.check().fields().contains(field)) {
        keys.add(task.field(field).strip());
      }
    }
    keys.remove("");
    return keys.isEmpty()
        ? result
        : result.withFeedback(mask(result.feedback(), keys, answer.strip()));
  }

  /** Assertion libraries indent a value's lines and print its parts, so each is a key too. */
  private static void addForms(@Nullable Object value, Set<String> keys) {
    if (value == null) {
      return;
    }
    String text = Json.text(value).strip();
    keys.add(text);
    if (value instanceof Map<?, ?> map) {
      map.values().forEach(part -> addForms(part, keys));
    } else if (value instanceof Collection<?> list) {
      list.forEach(part -> addForms(part, keys));
    } else {
      text.lines()
          .map(String::strip)
          .filter(line -> line.chars().anyMatch(Character::isLetterOrDigit))
          .forEach(keys::add);
      Json.objectsIn(text).forEach(object -> addForms(object, keys));
      if (text.matches("[-+]?\\$?\\d[\\d,]{0,99}(\\.\\d{1,99})?%?")) {
        var number = new BigDecimal(text.replaceAll("[+$,%]", ""));
        keys.add(number.stripTrailingZeros().toPlainString());
        keys.add(String.valueOf(number.doubleValue()));
      }
    }
  }

  private static String mask(String feedback, Set<String> keys, String answer) {
    // A mask inside a quote of the answer would show the agent which of its words is the key.
    String quote =
        keys.stream().noneMatch(answer::equalsIgnoreCase) && !answer.isEmpty() ? answer : null;
    List<String> wanted = new ArrayList<>(keys);
    Optional.ofNullable(quote).ifPresent(wanted::add);
    wanted.sort(Comparator.comparingInt(String::length).reversed());
    StringBuilder masked = new StringBuilder();
    int at = 0;
    while (at < feedback.length()) {
      String found = firstAt(feedback, at, wanted);
      int end = at + (found == null ? 1 : found.length());
      if (found == null || found.equals(quote)) {
        masked.append(feedback, at, end);
      } else {
        masked.append(MASK);
      }
      at = end;
    }
    return masked
        .toString()
        .lines()
        .map(line -> AMONG_OPTIONS.matcher(line).find() ? MASK : line)
        .collect(joining("\n"));
  }

  private static @Nullable String firstAt(String text, int at, List<String> wanted) {
    for (String each : wanted) {
      if (text.regionMatches(true, at, each, 0, each.length())
          && !midWord(text, at)
          && !midWord(text, at + each.length())) {
        return each;
      }
    }
    return null;
  }

  private static boolean midWord(String text, int at) {
    if (at == 0 || at == text.length() || (at > 1 && text.charAt(at - 2) == '\\')) {
      return false;
    }
    char before = text.charAt(at - 1);
    char after = text.charAt(at);
    return (Character.isDigit(before) && Character.isDigit(after))
        || (cased(before) && cased(after));
  }

  // Scripts without case, such as Chinese, don't put spaces between words.
  private static boolean cased(char letter) {
    return Character.isLowerCase(letter) || Character.isUpperCase(letter);
  }
}
