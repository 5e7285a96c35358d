package dev.retake.check.judge;

import static java.util.stream.Collectors.joining;

import dev.retake.input.Json;
import dev.retake.input.Text;
import dev.retake.task.Task;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a judge looks for, and which of a task's fields it is shown. All criteria must be met. */
public final class Rubric {
  private final String name;
  private final List<String> criteria;
  private final @Nullable String criteriaField;
  private final Map<String, String> shown;

  private Rubric(
      String name,
      List<String> criteria,
      @Nullable String criteriaField,
      Map<String, String> shown) {
    this.name = name;
    this.criteria = criteria;
    this.criteriaField = criteriaField;
    this.shown = shown;
  }

  /** The answer agrees with the task's {@code expected}. */
  public static Rubric correctness() {
    return ready("correctness-v1").reference("expected");
  }

  /** The answer claims only what the task's {@code context} supports. */
  public static Rubric faithfulness() {
    return ready("faithfulness-v1").context("context");
  }

  /** The answer addresses the task. */
  public static Rubric relevance() {
    return ready("relevance-v1");
  }

  private static Rubric ready(String name) {
    return new Rubric(name, BundledText.named(name).lines().toList(), null, Map.of());
  }

  /** Your own criteria. Those that an answer misses are its feedback. */
  public static Rubric of(String... criteria) {
    if (criteria.length == 0 || Stream.of(criteria).anyMatch(String::isBlank)) {
      throw new IllegalArgumentException("a rubric needs criteria, none of them blank");
    }
    return new Rubric("custom", List.of(criteria), null, Map.of());
  }

  /** Each task's own criteria: a list, or one a line. They are a key, so feedback omits them. */
  public static Rubric inField(String field) {
    return new Rubric("field " + field, List.of(), field, Map.of());
  }

  /** Shows the judge this task field as the reference answer. */
  public Rubric reference(String field) {
    return showing("reference", field);
  }

  /** Shows the judge this task field as the context. */
  public Rubric context(String field) {
    return showing("context", field);
  }

  private Rubric showing(String role, String field) {
    Map<String, String> more = new TreeMap<>(shown);
    more.put(role, field);
    return new Rubric(name, criteria, criteriaField, more);
  }

  List<String> criteria(Task task) {
    if (criteriaField == null) {
      return criteria;
    }
    Stream<String> items =
        task.value(criteriaField) instanceof List<?> list
            ? list.stream().filter(Objects::nonNull).map(Json::text)
            : task.field(criteriaField).lines();
    List<String> own = items.filter(item -> !item.isBlank()).toList();
    if (own.isEmpty()) {
      throw task.error("has no criteria in \"" + criteriaField + "\". Add one.");
    }
    return own;
  }

  /** All that the judge is shown beside the answer. */
  Map<String, String> material(Task task) {
    Map<String, String> material = new LinkedHashMap<>();
    material.put("task", task.input());
    shown.forEach(
        (role, field) -> {
          if (task.field(field).isBlank()) {
            throw task.error("has an empty \"" + field + "\", which the judge needs. Fill it in.");
          }
          material.put(role, task.field(field));
        });
    return material;
  }

  /** Made of the fixed criteria alone: the judge's own words could give the reference away. */
  String feedback(List<Integer> unmet) {
    return criteriaField != null
        ? "A judge found that the reply falls short of what this task requires."
        : "A judge found that the reply falls short here:\n"
            + unmet.stream().map(index -> "- " + criteria.get(index)).collect(joining("\n"));
  }

  Set<String> fields() {
    return Stream.concat(shown.values().stream(), Stream.ofNullable(criteriaField))
        .collect(Collectors.toUnmodifiableSet());
  }

  Map<String, String> settings() {
    Map<String, String> settings = new HashMap<>(shown);
    settings.put("rubric", name + " " + Text.digest(String.join("\0", criteria)));
    return settings;
  }
}
