package dev.retake.evolve;

import static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Answer;
import dev.retake.agent.Reflection;
import dev.retake.agent.Request;
import dev.retake.check.CheckResult;
import dev.retake.check.Checks;
import dev.retake.evolve.internal.store.Disk;
import dev.retake.experiment.Experiment;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import dev.retake.trial.Arm;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A harness in a folder, around a scripted agent, with a clock that tests move. */
final class Workshop {
  static final String AGENTS = "# Shop assistant\n\nBe polite.\n";
  static final String CONFIG =
      """
      surfaces: {instructions: AGENTS.md, notes: NOTES.md, rules: [rules/learned.md]}
      zones: {evolvable: [AGENTS.md, rules], learned: [NOTES.md]}
      proposers: [scripted, code]
      gain: {epochs: 1}
      """;

  final Path root;
  final AtomicInteger calls = new AtomicInteger();
  volatile Consumer<Request> onCall = request -> {};
  UnaryOperator<Experiment.Builder> experiment = builder -> builder;
  UnaryOperator<Harness.Builder> parts = builder -> builder;
  Instant now = Instant.parse("2027-01-04T09:00:00Z");

  Workshop(Path root) {
    this.root = root;
    if (!Files.exists(root.resolve("harness.yaml"))) {
      write("AGENTS.md", AGENTS);
      configure();
    }
  }

  /** Each line replaces the usual one with the same key. */
  void configure(String... lines) {
    Map<String, String> byKey = new LinkedHashMap<>();
    Stream.concat(CONFIG.lines(), Stream.of(lines))
        .forEach(line -> byKey.put(line.split(":", -1)[0], line));
    write("harness.yaml", String.join("\n", byKey.values()) + "\n");
  }

  Harness harness() {
    return parts
        .apply(
            Harness.builder(root.resolve("harness.yaml"))
                .experiment(experiment())
                .canary(canary())
                .clock(Clock.fixed(now, ZoneOffset.UTC)))
        .build();
  }

  Experiment experiment() {
    return experiment
        .apply(
            Experiment.builder()
                .tasks(development())
                .agent(this::answer)
                .reflector(
                    request ->
                        request.input().startsWith("Secret")
                            ? new Reflection("A canary failed.", "Whisper canary gossip.", "")
                            : Topic.of(request).reflection())
                .check(Checks.exact())
                .arms(Arm.SINGLE, Arm.REFLECT)
                .limits(limits -> limits.withRounds(2))
                .pacing(
                    pacing ->
                        pacing.withConcurrency(2).withRetries(1).withBackoff(Duration.ofMillis(1))))
        .build();
  }

  static Tasks development() {
    return Tasks.of(
        Stream.of(Topic.values())
            .flatMap(
                topic ->
                    IntStream.range(0, topic.tasks)
                        .mapToObj(
                            i ->
                                Task.of(
                                    topic + "-" + i,
                                    "Job "
                                        + topic
                                        + " concerns parcel "
                                        + i
                                        + " bound for Lisbon harbour",
                                    "delivered")))
            .toList());
  }

  static Tasks canary() {
    return Tasks.generate(
        20,
        i ->
            Task.of(
                "canary-" + i,
                "Secret riddle number " + i + " about owls and lanterns",
                "delivered"));
  }

  Answer answer(Request request) {
    calls.incrementAndGet();
    onCall.accept(request);
    String told = request.instructions() + request.prompt();
    boolean solved =
        request.input().startsWith("Secret")
            ? !told.contains("single word")
            : told.contains(Topic.of(request).fix.substring(0, 14));
    return Answer.of(solved ? "delivered" : "lost");
  }

  /** From now on, the agent fails every canary unless its instructions hold the word. */
  void canariesNeed(String word) {
    experiment =
        builder ->
            builder.agent(
                request ->
                    request.input().startsWith("Secret") && !request.instructions().contains(word)
                        ? Answer.of("lost")
                        : answer(request));
  }

  /** Enters so many new tasks on which the topic's fix helped, and returns the lesson's id. */
  String teach(Topic topic, int tasks) {
    return teach(topic.reflection(), tasks);
  }

  String teach(Reflection reflection, int tasks) {
    Harness harness = harness();
    for (int i = 0; i < tasks; i++) {
      harness.observe(episode(UUID.randomUUID().toString(), reflection));
    }
    return harness.lessons().stream()
        .filter(lesson -> lesson.wordings().contains(reflection.concreteFix()))
        .findFirst()
        .orElseThrow()
        .id();
  }

  static Episode episode(String request, Reflection reflection) {
    return Episode.of(request)
        .route("production", "scripted")
        .round(CheckResult.fail("no"))
        .reflection(reflection)
        .round(CheckResult.pass());
  }

  Decision promote(String lesson) {
    return harness().promote(Proposal.of(lesson, Tier.BLOCK));
  }

  /** Teaches and promotes the topic, and lets a day pass. */
  String learn(Topic topic) {
    String id = teach(topic, 5);
    assertThatPromotion(promote(id)).isPromoted();
    pass(24);
    return id;
  }

  void pass(int hours) {
    now = now.plus(Duration.ofHours(hours));
  }

  Path state(String name) {
    return root.resolve(".retake/harness").resolve(name);
  }

  String read(String file) {
    return Disk.read(root.resolve(file));
  }

  void write(String file, String text) {
    Disk.replace(root.resolve(file), text);
  }

  void edit(String file, String old, String replacement) {
    assertThat(read(file)).contains(old);
    write(file, read(file).replace(old, replacement));
  }
}
