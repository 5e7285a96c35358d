package dev.retake.check.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.check.Attempt;
import dev.retake.check.Check;
import dev.retake.check.CheckResult;
import dev.retake.check.Review;
import dev.retake.cost.Prices;
import dev.retake.cost.Spend;
import dev.retake.input.BadInputException;
import dev.retake.task.Task;
import dev.retake.task.Tasks;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs a check over labelled answers. */
final class Calibrator {
  private static final RetryPolicy<CheckResult> RETRIES =
      RetryPolicy.<CheckResult>builder()
          .handleIf((Throwable e) -> is(e, Kind.TRANSIENT) || is(e, Kind.RATE_LIMIT))
          .withDelayFn(
              context -> {
                Duration backoff = Duration.ofMillis(250L << context.getAttemptCount());
                return context.getLastException() instanceof InfrastructureException e
                    ? Collections.max(List.of(backoff, e.retryAfter()))
                    : backoff;
              })
          .withMaxAttempts(6)
          .build();

  private final Check check;
  private final Prices prices;
  private final AtomicReference<Spend> spent = new AtomicReference<>(Spend.NONE);
  private volatile @Nullable String stopped;

  Calibrator(Check check, Prices prices) {
    this.prices = prices;
    this.check = check;
  }

  Calibration run(Tasks tasks, Path file, int concurrency) {
    if (concurrency < 1) {
      throw new BadInputException("concurrency must be at least 1, but was " + concurrency + ".");
    }
    List<Review> labels = Review.read(file);
    Map<String, Task> byId = join(tasks, labels, file);
    // Describing a model is what finds a missing key, before any call is paid for.
    Description.of(check);
    ExecutorService threads = Executors.newFixedThreadPool(concurrency);
    try {
      List<CompletableFuture<CheckResult>> results = new ArrayList<>();
      for (Review label : labels) {
        Task task = requireNonNull(byId.get(label.task()));
        results.add(CompletableFuture.supplyAsync(() -> judge(task, label.answer()), threads));
      }
      return gather(labels, results);
    } finally {
      threads.shutdownNow();
    }
  }

  private Map<String, Task> join(Tasks tasks, List<Review> labels, Path file) {
    if (labels.isEmpty()) {
      throw new BadInputException(file + ":1: there are no labels. Add at least one.");
    }
    Set<String> wanted = labels.stream().map(Review::task).collect(Collectors.toSet());
    Map<String, Task> byId =
        tasks.stream()
            .filter(task -> wanted.contains(task.id()))
            .collect(Collectors.toMap(Task::id, task -> task));
    for (Review label : labels) {
      Task task = byId.get(label.task());
      if (task == null) {
        throw new BadInputException(
            "%s: no task has the id \"%s\". Check its spelling."
                .formatted(label.origin(), label.task()));
      }
      check.validate(task);
    }
    return byId;
  }

  private CheckResult judge(Task task, String answer) {
    if (stopped != null) {
      throw new InfrastructureException(Kind.PERMANENT, "not asked, after: " + stopped);
    }
    Attempt attempt = Attempt.of(task, answer);
    try {
      return Failsafe.with(RETRIES).get(() -> verdict(attempt));
    } catch (InfrastructureException e) {
      if (e.kind() != Kind.PERMANENT) {
        stopped = String.valueOf(e.getMessage());
      }
      throw e;
    } finally {
      attempt
          .step()
          .usage()
          .forEach(call -> spent.accumulateAndGet(Spend.of(call.priced(prices)), Spend::plus));
    }
  }

  private CheckResult verdict(Attempt attempt) throws Exception {
    try {
      return check.check(attempt);
    } catch (AssertionError e) {
      return CheckResult.fail(String.valueOf(e.getMessage()));
    }
  }

  private Calibration gather(List<Review> labels, List<CompletableFuture<CheckResult>> results) {
    List<Calibration.Judged> judged = new ArrayList<>();
    List<String> errors = new ArrayList<>();
    for (int i = 0; i < labels.size(); i++) {
      try {
        judged.add(new Calibration.Judged(labels.get(i), results.get(i).join()));
      } catch (CompletionException e) {
        Throwable cause = requireNonNullElse(e.getCause(), e);
        cause =
            cause instanceof FailsafeException ? requireNonNullElse(cause.getCause(), e) : cause;
        errors.add(
            labels.get(i).origin() + ": error: " + requireNonNullElse(cause.getMessage(), cause));
      }
    }
    return new Calibration(judged, errors, requireNonNull(spent.get()));
  }

  private static boolean is(Throwable failure, Kind kind) {
    return failure instanceof InfrastructureException e && e.kind() == kind;
  }
}
