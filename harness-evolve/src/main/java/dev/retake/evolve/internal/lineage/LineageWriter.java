package dev.retake.evolve.internal.lineage;

import dev.retake.evolve.Decision;
import dev.retake.evolve.internal.config.Config;
import dev.retake.evolve.internal.config.HarnessLayout;
import dev.retake.evolve.internal.store.Disk;
import dev.retake.evolve.internal.surface.Snapshot;
import dev.retake.input.BadInputException;
import dev.retake.journal.FolderLock;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Holds the harness's lock, and keeps the lineage and the surfaces in step.
 *
 * <p>A decision takes effect in one atomic step: when its line enters the lineage. The surfaces
 * follow, and then the head says that they have. Whoever finds the head one behind finishes the
 * job.
 */
public final class LineageWriter implements AutoCloseable {
  private final HarnessLayout layout;
  private final Clock clock;
  private final FolderLock lock;
  private Chain chain;

  private LineageWriter(Config config, FolderLock lock) {
    layout = config.layout();
    clock = config.clock();
    this.lock = lock;
    try {
      chain = Chain.read(layout.state());
      if (Head.read(layout.state()).lags(chain)) {
        finish(stage(chain.decisions().get(chain.decisions().size() - 1)));
      }
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** That another command holds the lock is bad input. */
  public static LineageWriter open(Config config) {
    config.layout().createState();
    return tryOpen(config)
        .orElseThrow(
            () ->
                new BadInputException(
                    config.layout().state()
                        + ": another command is changing this harness. Try again when it has"
                        + " ended."));
  }

  static Optional<LineageWriter> tryOpen(Config config) {
    Path state = config.layout().state();
    FolderLock lock;
    try {
      lock = FolderLock.take(state);
    } catch (BadInputException taken) {
      return Optional.empty();
    } catch (IOException e) {
      throw Disk.unwritable(state, e);
    }
    return Optional.of(new LineageWriter(config, lock));
  }

  public Lineage lineage() {
    return new Lineage(chain);
  }

  /** Enters the decision, and makes its changes if it is of a kind that does. */
  public Decision record(DraftDecision draft) {
    Decision decision = draft.numbered(chain.decisions().size() + 1, clock.instant());
    Set<Path> staged = stage(decision);
    Chain longer = chain.with(decision);
    // Nothing but renames comes between the lineage and the surfaces, so a kill seldom parts them.
    Disk.replace(longer.file(), longer.text());
    chain = longer;
    finish(staged);
    return decision;
  }

  @Override
  public void close() {
    try {
      lock.close();
    } catch (IOException e) {
      throw Disk.unwritable(layout.state(), e);
    }
  }

  private Set<Path> stage(Decision decision) {
    Map<Path, String> edited =
        Snapshot.edited(layout.root(), decision.action().writes() ? decision.changes() : List.of());
    edited.forEach(Disk::stage);
    return edited.keySet();
  }

  private void finish(Set<Path> staged) {
    staged.forEach(Disk::publish);
    Head.of(chain).write(layout.state());
  }
}
