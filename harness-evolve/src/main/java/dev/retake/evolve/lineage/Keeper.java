package dev.retake.evolve.lineage;

import dev.retake.evolve.store.Disk;
import dev.retake.evolve.store.Records;
import dev.retake.evolve.surface.Snapshot;
import dev.retake.input.BadInputException;
import dev.retake.journal.FolderLock;
import dev.retake.report.Figures;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Holds the harness's lock, and keeps the lineage and the files in step.
 *
 * <p>A decision takes effect in one atomic step: when its line enters the lineage. The files
 * follow, and then the head file says that they have. Whoever finds the head one behind finishes
 * the job.
 */
public final class Keeper implements AutoCloseable {
  private static final String LINEAGE = "lineage.jsonl";
  private static final String HEAD = "lineage.head";

  /** How much of the lineage the files reflect. It also shows when last lines go missing. */
  record Head(int decisions, String hash) {}

  private final Path root;
  private final Path state;
  private final Clock clock;
  private final FolderLock lock;
  private Chain chain;

  private Keeper(Path root, Path state, Clock clock, FolderLock lock) {
    this.root = root;
    this.state = state;
    this.clock = clock;
    this.lock = lock;
    chain = Chain.read(state.resolve(LINEAGE));
    if (isBehind(head(state), chain, state)) {
      finish(stage(chain.decisions().get(chain.decisions().size() - 1)));
    }
  }

  /** That another command holds the lock is bad input. */
  public static Keeper open(Path root, Path state, Clock clock) {
    FolderLock lock =
        lock(state)
            .orElseThrow(
                () ->
                    new BadInputException(
                        state
                            + ": another command is changing this harness. Try again when it has"
                            + " ended."));
    return open(root, state, clock, lock);
  }

  /** For readers, who don't wait for the lock. Finishes a decision whose writer was killed. */
  public static Lineage read(Path root, Path state) {
    Head head = head(state);
    Chain chain = Chain.read(state.resolve(LINEAGE));
    if (head.equals(head(state)) && isBehind(head, chain, state)) {
      lock(state).ifPresent(lock -> open(root, state, Clock.systemUTC(), lock).close());
    }
    return new Lineage(chain);
  }

  /** Changes with every decision, and is cheap to read. */
  public static String stamp(Path state) {
    return Disk.read(state.resolve(HEAD));
  }

  public Lineage lineage() {
    return new Lineage(chain);
  }

  /**
   * Enters the decision, makes its changes if it is of a kind that does, and returns it numbered.
   */
  public Decision record(Decision draft) {
    Decision decision = draft.entered(chain.decisions().size() + 1, clock.instant());
    Set<Path> staged = stage(decision);
    Disk.replace(state.resolve(LINEAGE), chain.textWith(decision));
    chain = Chain.read(state.resolve(LINEAGE));
    finish(staged);
    return decision;
  }

  @Override
  public void close() {
    release(lock, state);
  }

  private Set<Path> stage(Decision decision) {
    Map<Path, String> edited =
        Snapshot.edited(root, decision.action().writes() ? decision.changes() : List.of());
    edited.forEach(Disk::stage);
    return edited.keySet();
  }

  private void finish(Set<Path> staged) {
    staged.forEach(Disk::publish);
    int count = chain.decisions().size();
    Disk.replace(
        state.resolve(HEAD), Records.write(new Head(count, chain.hashAfter(count))) + "\n");
  }

  private static Head head(Path state) {
    String text = Disk.read(state.resolve(HEAD)).strip();
    return text.isEmpty()
        ? new Head(0, "")
        : Records.read(text, Head.class, state.resolve(HEAD), 1);
  }

  private static boolean isBehind(Head head, Chain chain, Path state) {
    int behind = chain.decisions().size() - head.decisions();
    if (behind < 0 || behind > 1 || !chain.hashAfter(head.decisions()).equals(head.hash())) {
      throw new BadInputException(
          "%s: the lineage is broken: it has %s, and doesn't end as %s says, after %d. Restore both files from a copy."
              .formatted(
                  state.resolve(LINEAGE),
                  Figures.count(chain.decisions().size(), "decision"),
                  HEAD,
                  head.decisions()));
    }
    return behind == 1;
  }

  private static Keeper open(Path root, Path state, Clock clock, FolderLock lock) {
    try {
      return new Keeper(root, state, clock, lock);
    } catch (RuntimeException e) {
      release(lock, state);
      throw e;
    }
  }

  private static Optional<FolderLock> lock(Path state) {
    try {
      return Optional.of(FolderLock.take(state));
    } catch (BadInputException held) {
      return Optional.empty();
    } catch (IOException e) {
      throw Disk.unwritable(state, e);
    }
  }

  private static void release(FolderLock lock, Path state) {
    try {
      lock.close();
    } catch (IOException e) {
      throw Disk.unwritable(state, e);
    }
  }
}
