package dev.retake.model;

import dev.retake.agent.Agent;
import dev.retake.agent.Answer;
import dev.retake.agent.Described;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Request;
import dev.retake.agent.Step;
import dev.retake.cost.Endpoint;
import dev.retake.input.Fields;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Records an agent's replies in a file that can be committed, or replays them with no key and no
 * network.
 *
 * <pre>{@code
 * Agent agent = Recording.of(Path.of("src/test/replies.jsonl"), model);
 * }</pre>
 *
 * <p>A reply belongs to one task, arm, epoch, round and role, and to the exact request. A gate
 * refuses a recording, since replayed replies are not fresh samples.
 */
public final class Recording implements Agent, Described {
  private final RecordingFile file;
  private final Agent agent;
  private final boolean records;
  private final Map<String, String> settings;

  private Recording(Path file, Agent agent, boolean records) {
    this.file = RecordingFile.open(file, records);
    this.agent = agent;
    this.records = records;
    settings =
        agent instanceof Keyed keyed ? keyed.replySettings() : Description.of(agent).settings();
  }

  /** Replays, or records if {@code RETAKE_RECORD} or {@code -Dretake.record} is {@code true}. */
  public static Recording of(Path file, Agent agent) {
    String wish = System.getProperty("retake.record", System.getenv("RETAKE_RECORD"));
    boolean records =
        wish != null
            && !wish.isEmpty()
            && Fields.of(Map.of("record", wish), "RETAKE_RECORD").flag("record");
    return new Recording(file, agent, records);
  }

  /** Replays the replies that the file has, and asks the agent for the rest and adds them. */
  public static Recording record(Path file, Agent agent) {
    return new Recording(file, agent, true);
  }

  /** Never calls the agent, whose settings are only compared with the recorded ones. */
  public static Recording replay(Path file, Agent agent) {
    return new Recording(file, agent, false);
  }

  static Recording from(Fields section, Agent agent) {
    Fields settings = section.section("recording", "file").allow("file", "mode");
    Path file = settings.path("file");
    return settings.has("mode")
        ? new Recording(
            file, agent, settings.choice("mode", List.of("record", "replay")).equals("record"))
        : of(file, agent);
  }

  @Override
  public Answer answer(Request request) throws Exception {
    Question first = Question.of(request, settings);
    // A step may ask the same thing several times, and each time has its own reply.
    BitSet asked = request.step().once("recording " + first.digest(), BitSet.class, BitSet::new);
    int repeat;
    synchronized (asked) {
      repeat = asked.nextClearBit(0);
      asked.set(repeat);
    }
    try {
      Question question = first.repeated(repeat);
      return records ? replayOrRecord(question, request) : find(question).replay(request.step());
    } catch (Exception e) {
      synchronized (asked) {
        asked.clear(repeat);
      }
      throw e;
    }
  }

  private RecordedReply find(Question question) {
    return file.find(question)
        .or(() -> file.findSharedFirstRound(question))
        .orElseThrow(
            () ->
                new InfrastructureException(
                    Kind.PERMANENT,
                    "%s has no reply for %s. %s\nRun with RETAKE_RECORD=true to record it."
                        .formatted(file, question, question.changeFrom(file.near(question)))));
  }

  private Answer replayOrRecord(Question question, Request request) throws Exception {
    Optional<RecordedReply> known = file.find(question).filter(reply -> reply.failure() == null);
    if (known.isPresent()) {
      return known.get().replay(request.step());
    }
    Step step = ownStep(question, request.step());
    Request own =
        new Request(
            step,
            request.instructions(),
            request.input(),
            request.prompt(),
            request.history(),
            request.replySchema());
    Answer answer;
    try {
      answer = agent.answer(own);
    } catch (RuntimeException e) {
      if (surelyTheAgentsFault(e)) {
        file.add(
            new RecordedReply(
                question, Answer.of(""), String.valueOf(e.getMessage()), step.usage()));
      }
      throw e;
    }
    file.add(new RecordedReply(question, answer, null, step.usage()));
    return answer;
  }

  /** Gathers this question's usage apart from the rest, with that of attempts that broke off. */
  private static Step ownStep(Question question, Step step) throws Exception {
    return step.once(
        "recording step " + question.digest() + question.repeat(),
        Step.class,
        () -> new Step(step.trial(), step.round(), step.role(), step::folder, step::record));
  }

  /** Any other exception may be an outage, and replaying it would score it. */
  private static boolean surelyTheAgentsFault(RuntimeException e) {
    return e.getCause() == null && e.getClass().getPackageName().equals("java.lang");
  }

  @Override
  public Description description() {
    Map<String, String> all = new HashMap<>(settings);
    all.put("recording", file.name());
    List<Endpoint> endpoints;
    if (records) {
      endpoints = Description.of(agent).endpoints();
    } else {
      endpoints =
          (agent instanceof Keyed keyed
                  ? List.of(keyed.endpoint())
                  : Description.of(agent).endpoints())
              .stream().map(Recording::local).toList();
    }
    return new Description(all, !(agent instanceof Model), endpoints, Map.of());
  }

  private static Endpoint local(Endpoint e) {
    return new Endpoint(
        e.model(), false, e.price(), e.reportsCost(), e.maxOutputTokens(), e.callsPerUse());
  }
}
