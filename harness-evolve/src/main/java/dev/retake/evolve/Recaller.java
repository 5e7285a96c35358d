package dev.retake.evolve;

import dev.retake.evolve.config.Setup;
import dev.retake.evolve.guard.State;
import dev.retake.evolve.lesson.Lesson;
import dev.retake.evolve.lesson.Tier;
import dev.retake.evolve.recall.Embedder;
import dev.retake.evolve.recall.Recall;
import dev.retake.evolve.surface.Standing;
import dev.retake.trial.Arm;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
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
    UnaryOperator<String> digests = state.setup().ledger().digests();
    Map<String, String> blocks = new ConcurrentHashMap<>();
    Function<String, String> block =
        input ->
            Recall.block(
                recall.relevantTo(
                    input, text -> !isOnlyFrom(memory.get(text), digests.apply(input))));
    return state
        .setup()
        .subject()
        .arm(state.files())
        .named("recall")
        .withRewrite(
            request -> {
              String lessons = blocks.computeIfAbsent(request.input(), block);
              return lessons.isEmpty()
                  ? request
                  : request.withPrompt(request.prompt() + "\n\n" + lessons);
            });
  }

  /** A task's own reflections would flatter recall, which is for tasks not met before. */
  private static boolean isOnlyFrom(@Nullable Lesson lesson, String request) {
    return lesson != null && lesson.tasks() == 1 && lesson.cameFrom(request);
  }

  private Stream<String> gatedNotes() {
    Map<String, Standing> gated = state.lineage().standing();
    return state.standing().values().stream()
        .filter(held -> held.tier() == Tier.NOTES && held.equals(gated.get(held.id())))
        .map(Standing::text);
  }

  private Recall index(List<String> lessons) {
    Setup setup = state.setup();
    List<String> digest = state.files().block(state.surfaces().instructions()).digest();
    Embedder embedder = setup.embedder();
    return embedder == null
        ? Recall.byKeywords(digest, lessons)
        : Recall.byEmbeddings(
            digest,
            lessons,
            embedder,
            setup.minSimilarity(),
            setup.layout().state().resolve("embeddings"));
  }
}
