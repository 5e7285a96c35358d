package dev.retake.evolve;

import dev.retake.evolve.internal.config.Config;
import dev.retake.evolve.internal.guard.State;
import dev.retake.evolve.internal.ledger.RequestKey;
import dev.retake.evolve.internal.search.KeywordSearch;
import dev.retake.evolve.internal.search.VectorSearch;
import dev.retake.evolve.internal.surface.StandingLesson;
import dev.retake.trial.Arm;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses what may be recalled: gated lessons in production, and memory too in the recall arm. */
record Recaller(State state) {
  /** Only notes that stand as the gate passed them. The block and the rules are read anyway. */
  Recall forProduction() {
    return index(gatedNotes().toList());
  }

  Arm arm() {
    Map<String, Lesson> memory = new LinkedHashMap<>();
    state.lessons().all().stream()
        .filter(
            lesson ->
                state.tierOf(lesson.id()) == Tier.MEMORY && lesson.harmful() <= lesson.helpful())
        .forEach(lesson -> memory.putIfAbsent(lesson.text(), lesson));
    Recall recall =
        index(Stream.concat(gatedNotes(), memory.keySet().stream()).distinct().toList());
    RequestKey key = state.config().ledger().key();
    Map<String, String> byInput = new ConcurrentHashMap<>();
    Function<String, String> recalled =
        input ->
            Recall.forPrompt(
                recall.relevantAmong(
                    text -> !isOnlyFrom(memory.get(text), key.digest(input)), input));
    return state
        .config()
        .subject()
        .arm(state.files())
        .named("recall")
        .withRewrite(
            request -> {
              String lessons = byInput.computeIfAbsent(request.input(), recalled);
              return lessons.isEmpty()
                  ? request
                  : request.withPrompt(request.prompt() + "\n\n" + lessons);
            });
  }

  /** A task's own reflections would flatter recall, which is for tasks not met before. */
  private boolean isOnlyFrom(@Nullable Lesson lesson, String request) {
    return lesson != null && lesson.tasks() == 1 && state.lessons().cameFrom(lesson.id(), request);
  }

  private Stream<String> gatedNotes() {
    Map<String, StandingLesson> gated = state.lineage().standing();
    return state.standing().values().stream()
        .filter(
            standing -> standing.tier() == Tier.NOTES && standing.equals(gated.get(standing.id())))
        .map(StandingLesson::text);
  }

  private Recall index(List<String> lessons) {
    Config config = state.config();
    Embedder embedder = config.embedder();
    Path cache = state.layout().state().resolve("embeddings");
    return new Recall(
        state.files().block().contents(),
        embedder == null
            ? new KeywordSearch(lessons)
            : new VectorSearch(lessons, embedder, config.minSimilarity(), cache));
  }
}
