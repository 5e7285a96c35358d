package dev.retake.junit;

import io.qameta.allure.listener.TestLifecycleListener;
import io.qameta.allure.model.TestResult;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Changes a result just before it is written, since Allure overwrites times and statuses until
 * then. Public only so that it can be loaded as a service.
 */
public final class AllureCorrections implements TestLifecycleListener {
  private static final Map<String, Consumer<TestResult>> pending = new ConcurrentHashMap<>();

  static void add(String uuid, Consumer<TestResult> correction) {
    pending.put(uuid, correction);
  }

  @Override
  public void beforeTestWrite(TestResult result) {
    Consumer<TestResult> correction = pending.remove(result.getUuid());
    if (correction != null) {
      correction.accept(result);
    }
  }
}
