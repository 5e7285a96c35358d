package dev.retake.junit;

import dev.retake.check.Attempt;
import java.lang.reflect.Method;
import java.util.List;
import org.junit.platform.commons.support.ReflectionSupport;

/** One invocation of the test method, which JUnit has prepared and Retake now owns. */
record TestCall(Method method, List<Object> instances, List<Object> arguments) {

  /** Whether the body can see an answer, and so is a check. */
  boolean judges() {
    List<Class<?>> types = List.of(method.getParameterTypes());
    return types.contains(Attempt.class) || types.contains(Grade.class);
  }

  /** Runs a body that doesn't judge, once. */
  void invokeUnlessJudging() {
    if (!judges()) {
      invoke(arguments.toArray());
    }
  }

  void invoke(Attempt attempt, Grade grade) {
    Object[] values = arguments.toArray();
    Class<?>[] types = method.getParameterTypes();
    for (int i = 0; i < values.length; i++) {
      values[i] = types[i] == Attempt.class ? attempt : types[i] == Grade.class ? grade : values[i];
    }
    invoke(values);
  }

  private void invoke(Object[] values) {
    ReflectionSupport.invokeMethod(method, instances.get(instances.size() - 1), values);
  }
}
