package dev.retake.junit;

import dev.retake.task.TrialId;
import dev.retake.trial.Trial;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.platform.commons.support.ReflectionSupport;

/** The door to Allure, which is optional: no class of it is touched unless it is there. */
final class OptionalAllure {
  private static final boolean PRESENT =
      ReflectionSupport.tryToLoadClass(
              "io.qameta.allure.Allure", OptionalAllure.class.getClassLoader())
          .toOptional()
          .isPresent();

  private final TestMethod test;
  private final Map<TrialId, Trial> unreported = new ConcurrentHashMap<>();

  OptionalAllure(TestMethod test) {
    this.test = test;
  }

  void keep(Trial trial) {
    if (PRESENT) {
      unreported.put(trial.id(), trial);
    }
  }

  void trial(TrialId id) {
    if (PRESENT) {
      AllureResults.trial(test, id, unreported.remove(id));
    }
  }

  /** For the run or the gate, with text to attach by name. */
  void part(String name, Map<String, String> attachments) {
    if (PRESENT) {
      AllureResults.part(test, name, attachments);
    }
  }
}
