package dev.retake.check.judge;

import dev.retake.agent.Answer;
import dev.retake.input.Json;
import dev.retake.input.Text;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One reply of a judge: whether each criterion is met, and why. */
record Vote(List<Boolean> met, String reasoning) {
  static final String SCHEMA =
      """
      {"type":"object","additionalProperties":false,"required":["reasoning","verdicts"],\
      "properties":{"reasoning":{"type":"string"},"verdicts":{"type":"array","items":\
      {"type":"object","additionalProperties":false,"required":["criterion","met"],\
      "properties":{"criterion":{"type":"integer"},"met":{"type":"boolean"}}}}}}\
      """;

  /** Empty unless the reply is whole, and ends in its only verdict, which covers each criterion. */
  static Optional<Vote> read(Answer reply, int criteria, String judged) {
    String text = Text.afterThinking(reply.text()).strip();
    List<Map<String, Object>> found =
        Json.objectsIn(text).stream().filter(json -> json.containsKey("verdicts")).toList();
    if (reply.ending() != Answer.Ending.COMPLETE || found.size() != 1) {
      return Optional.empty();
    }
    Map<String, Object> verdict = found.get(0);
    // An answer may hold a verdict of its own making, which the judge merely quotes.
    if (!endsWithIt(text) || Json.objectsIn(judged).contains(verdict)) {
      return Optional.empty();
    }
    String reasoning = verdict.get("reasoning") instanceof String given ? given : "";
    return marks(verdict.get("verdicts"), criteria).map(met -> new Vote(met, reasoning));
  }

  /** Prose after the verdict could take it back, and a second try could have been cut off. */
  private static boolean endsWithIt(String text) {
    String bare = (text.endsWith("```") ? text.substring(0, text.length() - 3) : text).strip();
    List<Map<String, Object>> without = Json.objectsIn(bare.substring(0, bare.length() - 1));
    return without.stream().noneMatch(json -> json.containsKey("verdicts"));
  }

  private static Optional<List<Boolean>> marks(@Nullable Object verdicts, int criteria) {
    if (!(verdicts instanceof List<?> list) || list.size() != criteria) {
      return Optional.empty();
    }
    Map<String, Boolean> byNumber = new HashMap<>();
    for (Object item : list) {
      if (item instanceof Map<?, ?> mark && mark.get("met") instanceof Boolean met) {
        byNumber.put(String.valueOf(mark.get("criterion")), met);
      }
    }
    List<Boolean> met =
        IntStream.rangeClosed(1, criteria).mapToObj(n -> byNumber.get(String.valueOf(n))).toList();
    return met.stream().anyMatch(Objects::isNull) ? Optional.empty() : Optional.of(met);
  }

  boolean passed() {
    return !met.contains(false);
  }

  double score() {
    return (double) Collections.frequency(met, true) / met.size();
  }
}
