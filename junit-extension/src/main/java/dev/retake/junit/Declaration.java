package dev.retake.junit;

import java.util.List;

/** What a test's annotation says. Empty and NaN stand for "not stated". */
record Declaration(
    String tasks,
    List<String> arms,
    int epochs,
    String arm,
    double minSuccessRate,
    boolean concurrentBody) {

  static Declaration of(AgentTest test) {
    return new Declaration(
        test.tasks(),
        List.of(test.arms()),
        test.epochs(),
        test.arm(),
        test.minSuccessRate(),
        test.concurrentBody());
  }

  static Declaration of(CanaryGate gate) {
    return new Declaration(
        gate.tasks(),
        gate.arm().isEmpty() ? List.of() : List.of(gate.arm()),
        1,
        gate.arm(),
        Double.NaN,
        gate.concurrentBody());
  }

  static Declaration of(TaskSource source) {
    return new Declaration(
        source.tasks(),
        List.of(source.arms()),
        source.epochs(),
        source.arm(),
        source.minSuccessRate(),
        false);
  }
}
