package dev.retake.opentelemetry;

import io.opentelemetry.sdk.trace.IdGenerator;

/** Gives each trial's trace the id that its journal lines carry. Other traces get random ids. */
public final class TraceIds implements IdGenerator {
  @Override
  public String generateTraceId() {
    String own = TrialSpans.STARTING.get();
    return own == null ? IdGenerator.random().generateTraceId() : own;
  }

  @Override
  public String generateSpanId() {
    return IdGenerator.random().generateSpanId();
  }
}
