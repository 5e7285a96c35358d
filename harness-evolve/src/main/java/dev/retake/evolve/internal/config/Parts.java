package dev.retake.evolve.internal.config;

import dev.retake.agent.Agent;
import dev.retake.evolve.Embedder;
import dev.retake.experiment.Experiment;
import dev.retake.gate.Supervisor;
import dev.retake.task.Tasks;
import java.math.BigDecimal;
import java.time.Clock;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The parts of a harness that code may give in place of harness.yaml's. Null is not given. */
public final class Parts {
  public @Nullable Experiment experiment;
  public @Nullable Tasks canary;
  public @Nullable Agent curator;
  public @Nullable Agent judge;
  public @Nullable Embedder embedder;
  public @Nullable Function<Map<String, BigDecimal>, Agent> tuning;
  public Clock clock = Clock.systemUTC();
  public Supervisor supervisor = Supervisor.NONE;
  public Consumer<String> progress = line -> {};
}
