package dev.retake.check.judge;

import static java.util.stream.Collectors.joining;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.Request;
import dev.retake.agent.Step;
import dev.retake.check.Attempt;
import dev.retake.check.BuiltInCheck;
import dev.retake.check.CheckResult;
import dev.retake.cost.Usage;
import dev.retake.input.Fields;
import dev.retake.input.Json;
import dev.retake.input.Text;
import dev.retake.task.Task;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Asks a model, or any other agent, whether an answer meets a rubric. A verdict that can't be read
 * is asked for once more, and is then an error, never a score.
 */
public final class Judge implements BuiltInCheck {
  private static final String PROMPT_VERSION = "prompt-v1";
  private static final Pattern SLOT = Pattern.compile("\\{\\{(criteria|material)}}");
  private static final String REMINDER =
      "\nYour last reply could not be read. Reply with the JSON object alone, keep the reasoning"
          + " short, and give one verdict for each criterion.";
  private static final int MOST_VOTES = 99;
  private static final AtomicLong JUDGES = new AtomicLong();

  // Several judges can share one step, and must not be handed each other's replies.
  private final long identity = JUDGES.incrementAndGet();
  private final Agent agent;
  private final Rubric rubric;
  private final int votes;
  private final String template;

  private Judge(Agent agent, Rubric rubric, int votes, String template) {
    this.agent = agent;
    this.rubric = rubric;
    this.votes = votes;
    this.template = template;
  }

  public static Judge of(Agent agent, Rubric rubric) {
    return new Judge(agent, rubric, 1, BundledText.named(PROMPT_VERSION));
  }

  /** The judge that a {@code type: judge} section describes. */
  public static Judge from(Fields spec) {
    return JudgeSettings.read(spec);
  }

  /** Asks this many times, an odd number, and follows the majority. */
  public Judge votes(int count) {
    if (count < 1 || count > MOST_VOTES || count % 2 == 0) {
      throw new IllegalArgumentException(
          "votes must be an odd number from 1 to " + MOST_VOTES + ", but was " + count);
    }
    return new Judge(agent, rubric, count, template);
  }

  /** Replaces the prompt with one that has the slots {{criteria}} and {{material}}. */
  public Judge prompt(String text) {
    if (!text.contains("{{criteria}}") || !text.contains("{{material}}")) {
      throw new IllegalArgumentException("a judge's prompt needs {{criteria}} and {{material}}");
    }
    return new Judge(agent, rubric, votes, text.replace("\r\n", "\n"));
  }

  @Override
  public CheckResult check(Attempt attempt) throws Exception {
    List<String> criteria = rubric.criteria(attempt.task());
    String prompt = fill(criteria, attempt);
    List<Vote> cast = new ArrayList<>();
    for (int vote = 1; vote <= votes; vote++) {
      // Equal requests would be served one reply by any cache on the way.
      String own = votes == 1 ? prompt : prompt + "\n(Review " + vote + " of " + votes + ".)";
      cast.add(vote(attempt, own, criteria.size()));
    }
    boolean passed = cast.stream().filter(Vote::passed).count() * 2 > votes;
    List<Integer> unmet =
        IntStream.range(0, criteria.size())
            .filter(index -> cast.stream().anyMatch(vote -> !vote.met().get(index)))
            .boxed()
            .toList();
    return new CheckResult(
        passed,
        cast.stream().mapToDouble(Vote::score).average().orElseThrow(),
        passed ? "" : rubric.feedback(unmet),
        cast.stream()
            .map(v -> (votes == 1 ? "" : v.passed() ? "Pass: " : "Fail: ") + v.reasoning())
            .collect(joining("\n")));
  }

  private String fill(List<String> criteria, Attempt attempt) {
    Map<String, Object> material = new LinkedHashMap<>(rubric.material(attempt.task()));
    material.put("answer", attempt.answer());
    if (!attempt.toolCalls().isEmpty()) {
      material.put("toolCallsOfTheAnswer", attempt.toolCalls());
    }
    String numbered =
        IntStream.range(0, criteria.size())
            .mapToObj(index -> (index + 1) + ". " + criteria.get(index))
            .collect(joining("\n"));
    return SLOT.matcher(template)
        .replaceAll(
            slot ->
                Matcher.quoteReplacement(
                    slot.group(1).equals("criteria") ? numbered : Json.write(material)));
  }

  private Vote vote(Attempt attempt, String prompt, int criteria) throws Exception {
    Optional<Vote> first = Vote.read(ask(attempt.step(), prompt), criteria, attempt.answer());
    if (first.isPresent()) {
      return first.get();
    }
    Answer second = ask(attempt.step(), prompt + REMINDER);
    String ending = second.ending() == Answer.Ending.COMPLETE ? "" : " " + second.ending();
    return Vote.read(second, criteria, attempt.answer())
        .orElseThrow(
            () ->
                new InfrastructureException(
                    InfrastructureException.Kind.PERMANENT,
                    "The judge twice gave no readable verdict on every criterion. Its last reply"
                        + " was"
                        + ending
                        + ": "
                        + Text.head(second.text(), 200)));
  }

  private Answer ask(Step step, String prompt) throws Exception {
    return step.once(
        "judge " + identity + " " + Text.digest(prompt),
        Answer.class,
        () -> {
          int before = step.usage().size();
          Answer reply = agent.answer(Request.of(step, prompt).withReplySchema(Vote.SCHEMA));
          if (step.usage().size() == before) {
            step.record(Usage.UNKNOWN);
          }
          return reply;
        });
  }

  @Override
  public void validate(Task task) {
    rubric.criteria(task);
    rubric.material(task);
  }

  @Override
  public Set<String> fields() {
    return rubric.fields();
  }

  @Override
  public Description description() {
    Map<String, String> settings = rubric.settings();
    settings.put("type", "judge");
    settings.put("votes", String.valueOf(votes));
    boolean bundled = template.equals(BundledText.named(PROMPT_VERSION));
    settings.put("prompt", (bundled ? PROMPT_VERSION : "custom") + " " + Text.digest(template));
    return Description.of(settings).with("agent", Description.of(agent).times(2 * votes));
  }
}
