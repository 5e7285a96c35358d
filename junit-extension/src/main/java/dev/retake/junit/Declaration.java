package dev.retake.junit;

import dev.retake.trial.Arm;
import java.util.List;
import java.util.stream.Stream;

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
    List<String> named =
        Stream.of(gate.arm(), gate.against()).filter(arm -> !arm.isEmpty()).toList();
    String judged = gate.arm().isEmpty() ? Arm.SINGLE.name() : gate.arm();
    return new Declaration(
        gate.tasks(),
        named.isEmpty()
            ? List.of()
            : Stream.concat(Stream.of(judged), named.stream()).distinct().toList(),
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
