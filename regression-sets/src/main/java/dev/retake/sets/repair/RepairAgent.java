package dev.retake.sets.repair;

import static java.util.stream.Collectors.joining;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.Reflection;
import dev.retake.agent.Reflector;
import dev.retake.agent.Request;
import dev.retake.cost.Usage;
import dev.retake.input.Text;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * A search-based repairer, not a language model. Each round it draws one small edit to the Java
 * class in the task's input, and answers with the result. It never compiles or runs code itself.
 *
 * <p>The draw is seeded by task, epoch and round, never by arm. Instructions and reflections change
 * only the odds. Unless it is given another reflector, it uses {@link RepairReflector}.
 */
public final class RepairAgent implements Agent, Reflector, Described {
  /** Part of the fingerprint: raise it whenever the same request would get another reply. */
  static final String VERSION = "1";

  private final Set<EditKind> kinds = EnumSet.noneOf(EditKind.class);

  public RepairAgent() {
    this(EnumSet.allOf(EditKind.class));
  }

  /** A weaker agent, which makes only these kinds of edit. */
  public RepairAgent(Set<EditKind> kinds) {
    this.kinds.addAll(kinds);
  }

  @Override
  public Answer answer(Request request) {
    request.step().record(Usage.FREE);
    Code original = Code.in(request.input());
    List<CodeEdit> edits =
        Program.editsOf(original, Code.proseAround(request.input())).stream()
            .filter(edit -> kinds.contains(edit.kind()))
            .toList();
    double[] weights = new Odds(request).weigh(edits);
    double left = random(request).nextDouble() * Arrays.stream(weights).sum();
    for (int i = 0; i < weights.length; i++) {
      left -= weights[i];
      if (left < 0) {
        return Answer.of(edits.get(i).code().fenced());
      }
    }
    return Answer.of(original.fenced());
  }

  @Override
  public Reflection reflect(Request request) {
    return new RepairReflector().reflect(request);
  }

  // Random's sequence is specified, so every JDK draws the same edits.
  private static Random random(Request request) {
    String seed = Text.digest(request.task() + "\n" + request.epoch() + "\n" + request.round());
    return new Random(Long.parseUnsignedLong(seed, 16));
  }

  @Override
  public Description description() {
    String names = kinds.stream().map(EditKind::name).collect(joining(","));
    return Description.of(Map.of("type", "repair-search", "version", VERSION, "edits", names));
  }
}
