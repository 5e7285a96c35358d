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
import dev.retake.cost.Usage;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import java.nio.file.Files;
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
  private static final String BY_SWITCH = "Run with RETAKE_RECORD=true to record it.";
  private static final String BY_MODE =
      "To record it, run once with mode: record, or Recording.record, in place of replay.";

  private final RecordingFile file;
  private final Agent agent;
  private final boolean records;
  private final String howToRecord;
  private final Map<String, String> settings;

  private Recording(Path file, Agent agent, boolean records, String howToRecord) {
    if (!records && !Files.exists(file)) {
      throw new BadInputException(file + ": there is no such recording. " + howToRecord);
    }
    this.file = records ? RecordingFile.toWrite(file) : RecordingFile.toRead(file);
    this.agent = agent;
    this.records = records;
    this.howToRecord = howToRecord;
    settings =
        agent instanceof KeyedAgent keyed
            ? keyed.replySettings()
            : Description.of(agent).settings();
  }

  /** Replays, or records if {@code RETAKE_RECORD} or {@code -Dretake.record} is {@code true}. */
  public static Recording of(Path file, Agent agent) {
    String wish = System.getProperty("retake.record", System.getenv("RETAKE_RECORD"));
    boolean records =
        wish != null
            && !wish.isEmpty()
            && Fields.of(Map.of("record", wish), "RETAKE_RECORD").flag("record");
    return new Recording(file, agent, records, BY_SWITCH);
  }

  /** Replays the replies that the file has, and asks the agent for the rest and adds them. */
  public static Recording record(Path file, Agent agent) {
    return new Recording(file, agent, true, BY_MODE);
  }

  /** Never calls the agent, whose settings are only compared with the recorded ones. */
  public static Recording replay(Path file, Agent agent) {
    return new Recording(file, agent, false, BY_MODE);
  }

  static Recording from(Fields section, Agent agent) {
    Fields settings = section.section("recording", "file").allow("file", "mode");
    Path file = settings.path("file");
    if (!settings.has("mode")) {
      return of(file, agent);
    }
    boolean records = settings.choice("mode", List.of("record", "replay")).equals("record");
    return new Recording(file, agent, records, BY_MODE);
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
      return records
          ? new Recorder(file, agent).answer(question, request)
          : recorded(question, request.step());
    } catch (Exception e) {
      synchronized (asked) {
        asked.clear(repeat);
      }
      throw e;
    }
  }

  private Answer recorded(Question question, Step step) {
    RecordedReplies replies = file.replies();
    Optional<RecordedReply> reply =
        replies.to(question).or(() -> replies.toSharedFirstRound(question));
    if (reply.isPresent()) {
      return reply.get().replay(step);
    }
    // Otherwise the miss would count as a call whose charge is unknown.
    step.record(Usage.FREE);
    // The remedy comes first, since summaries show only the start of an error.
    throw new InfrastructureException(
        Kind.PERMANENT,
        "%s has no reply to this request. %s %s\nIt was made by %s."
            .formatted(
                file.name(), howToRecord, question.changeFrom(replies.near(question)), question));
  }

  @Override
  public Description description() {
    Map<String, String> all = new HashMap<>(settings);
    all.put("recording", file.name());
    return new Description(all, !(agent instanceof Model), endpoints(), Map.of());
  }

  private List<Endpoint> endpoints() {
    if (records) {
      return Description.of(agent).endpoints();
    }
    List<Endpoint> own =
        agent instanceof KeyedAgent keyed
            ? List.of(keyed.endpoint())
            : Description.of(agent).endpoints();
    return own.stream().map(Recording::local).toList();
  }

  private static Endpoint local(Endpoint e) {
    return new Endpoint(
        e.model(), false, e.price(), e.reportsCost(), e.maxOutputTokens(), e.callsPerUse());
  }
}
