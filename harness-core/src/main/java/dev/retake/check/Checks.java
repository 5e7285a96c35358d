package dev.retake.check;

import static java.util.Objects.requireNonNull;

import dev.retake.agent.Agent;
import dev.retake.check.code.CodeChecks;
import dev.retake.check.judge.Judge;
import dev.retake.check.judge.Rubric;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The built-in checks. None of them puts the expected value in its feedback. */
public final class Checks {
  private static final Map<String, BiFunction<Fields, Fields, Check>> READERS = readers();

  private Checks() {}

  /** The answer is the expected text. */
  public static TextCheck exact() {
    return TextCheck.exact();
  }

  /** The answer has the expected text, or each of a list, as whole words. */
  public static TextCheck contains() {
    return TextCheck.contains();
  }

  /** The expected value is a regular expression that is found in the answer. */
  public static Check regex() {
    return new RegexCheck(null, "expected");
  }

  /** This regular expression is found in the answer. */
  public static Check regex(String pattern) {
    return new RegexCheck(RegexCheck.compile(pattern), "expected");
  }

  /** The number that the answer marks as its result, or else its last, is the expected one. */
  public static NumberCheck number() {
    return new NumberCheck("expected", BigDecimal.ZERO, false);
  }

  /** The answer is the expected JSON value. */
  public static JsonCheck json() {
    return new JsonCheck("expected", false);
  }

  /** The answer follows the JSON Schema in the task's {@code schema} field. */
  public static Check jsonSchema() {
    return SchemaCheck.inField("schema");
  }

  /** The answer follows this JSON Schema, given as JSON text. */
  public static Check jsonSchema(String schema) {
    return SchemaCheck.of(Json.readStrictly(schema));
  }

  /** The agent made the calls in the task's {@code toolCalls} field, and no others. */
  public static ToolCallsCheck toolCalls() {
    return new ToolCallsCheck("toolCalls", false, false, false);
  }

  /** An allow-list, a maximum count or required success for tool calls. */
  public static ToolRules toolRules() {
    return ToolRules.NONE;
  }

  /** A model, or any other agent, judges the answer by a rubric. */
  public static Judge judge(Agent agent, Rubric rubric) {
    return Judge.of(agent, rubric);
  }

  /** Verdicts come from a file of reviews. An answer that it lacks is an error. */
  public static Check reviews(Path file) {
    return new ReviewsCheck(file);
  }

  /** Passes if every check does. The score is their mean. */
  public static Check allOf(Check... checks) {
    return CombinedCheck.of(CombinedCheck.Rule.ALL_OF, List.of(checks));
  }

  /** Passes at the first check that does, and runs no more of them. */
  public static Check anyOf(Check... checks) {
    return CombinedCheck.of(CombinedCheck.Rule.ANY_OF, List.of(checks));
  }

  /** Passes if the weighted mean of the scores reaches the threshold. */
  public static Check weighted(double threshold, Weighted... parts) {
    return new CombinedCheck(CombinedCheck.Rule.WEIGHTED, List.of(parts), threshold);
  }

  /** The check that a section of an experiment names, such as {@code {type: number}}. */
  public static Check from(Fields spec, Fields experiment) {
    return requireNonNull(READERS.get(spec.choice("type", READERS.keySet())))
        .apply(spec, experiment);
  }

  private static Map<String, BiFunction<Fields, Fields, Check>> readers() {
    Map<String, BiFunction<Fields, Fields, Check>> readers = new LinkedHashMap<>();
    readers.put("exact", (spec, all) -> TextCheck.exact(spec));
    readers.put("contains", (spec, all) -> TextCheck.contains(spec));
    readers.put("regex", (spec, all) -> RegexCheck.from(spec));
    readers.put("number", (spec, all) -> NumberCheck.from(spec));
    readers.put("json", (spec, all) -> JsonCheck.from(spec));
    readers.put("json-schema", (spec, all) -> SchemaCheck.from(spec));
    readers.put("tool-calls", (spec, all) -> ToolCallsCheck.from(spec));
    readers.put("tool-rules", (spec, all) -> ToolRules.from(spec));
    readers.put("judge", (spec, all) -> Judge.from(spec));
    readers.put("reviews", (spec, all) -> reviews(spec.allow("type", "file").existing("file")));
    readers.put("all-of", (spec, all) -> CombinedCheck.from(CombinedCheck.Rule.ALL_OF, spec, all));
    readers.put("any-of", (spec, all) -> CombinedCheck.from(CombinedCheck.Rule.ANY_OF, spec, all));
    readers.put("weighted", CombinedCheck::weightedFrom);
    CodeChecks.TYPES.forEach(type -> readers.put(type, CodeChecks::from));
    return readers;
  }
}
