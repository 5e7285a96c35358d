package dev.retake.junit;

import static java.util.stream.Collectors.joining;

import dev.retake.experiment.Experiment;
import dev.retake.gate.Gate;
import dev.retake.gate.GateResult;
import dev.retake.report.Results;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ModifierSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/** The {@link Configure} and {@link AfterRun} methods that apply to one test. */
final class Hooks {
  /**
   * @param subject the type that it is called with
   * @param depth its class's place among the enclosing ones
   */
  private record Hook(Method method, Class<?> subject, int depth, boolean named) {}

  private final TestMethod test;
  private final Overrides overrides;
  private final List<Class<?>> offered;
  private final List<Hook> hooks = new ArrayList<>();

  Hooks(TestMethod test, Overrides overrides) {
    this.test = test;
    this.overrides = overrides;
    offered =
        test.isCanaryGate()
            ? List.of(Experiment.Builder.class, Gate.Builder.class, GateResult.class)
            : List.of(Experiment.Builder.class, Results.class);
    collect(
        Configure.class, Configure::value, List.of(Experiment.Builder.class, Gate.Builder.class));
    collect(AfterRun.class, AfterRun::value, List.of(Results.class, GateResult.class));
    // The more particular hook has the last word.
    hooks.sort(Comparator.comparingInt(Hook::depth).thenComparing(Hook::named));
  }

  private <A extends Annotation> void collect(
      Class<A> kind, Function<A, String[]> tests, List<Class<?>> subjects) {
    for (int depth = 0; depth < test.classes().size(); depth++) {
      Class<?> type = test.classes().get(depth);
      for (Method method :
          AnnotationSupport.findAnnotatedMethods(type, kind, HierarchyTraversalMode.TOP_DOWN)) {
        String name = "the @" + kind.getSimpleName() + " method " + method.getName();
        List<Class<?>> taken =
            Stream.of(method.getParameterTypes()).filter(each -> each != Overrides.class).toList();
        if (taken.size() != 1 || !subjects.contains(taken.get(0))) {
          throw test.error(
              name
                  + " must take "
                  + subjects.stream().map(Class::getCanonicalName).collect(joining(" or "))
                  + ", and nothing else but Overrides.");
        }
        List<String> named = List.of(tests.apply(method.getAnnotation(kind)));
        named.forEach(each -> confirm(name, each, type, taken.get(0)));
        if (named.isEmpty() || named.contains(test.method().getName())) {
          hooks.add(new Hook(method, taken.get(0), depth, !named.isEmpty()));
        }
      }
    }
  }

  /** Refuses a hook that names a test, but would never be called for it. */
  private void confirm(String hook, String named, Class<?> type, Class<?> subject) {
    if (!named.equals(test.method().getName())) {
      if (!hasMethod(type, named)) {
        throw test.error(
            hook + " is for \"" + named + "\", but there is no such test. Check its spelling.");
      }
    } else if (!offered.contains(subject)) {
      throw test.error(
          hook
              + " takes "
              + subject.getCanonicalName()
              + ", which this kind of test doesn't have. Change its parameter.");
    }
  }

  private static boolean hasMethod(Class<?> type, String name) {
    return !ReflectionSupport.findMethods(
                type, method -> method.getName().equals(name), HierarchyTraversalMode.TOP_DOWN)
            .isEmpty()
        || ReflectionSupport.findNestedClasses(type, ModifierSupport::isNotStatic).stream()
            .anyMatch(
                inner ->
                    !inner.isAssignableFrom(type)
                        && !type.isAssignableFrom(inner)
                        && hasMethod(inner, name));
  }

  /** Calls the hooks that take the subject; with no instances, only the static ones. */
  void call(List<Object> instances, Object subject) {
    for (Hook hook : hooks) {
      if (hook.subject.isInstance(subject)
          && (!instances.isEmpty() || ModifierSupport.isStatic(hook.method))) {
        Object[] arguments =
            Stream.of(hook.method.getParameterTypes())
                .map(type -> type == Overrides.class ? overrides : subject)
                .toArray();
        ReflectionSupport.invokeMethod(
            hook.method, instances.isEmpty() ? null : instances.get(hook.depth), arguments);
      }
    }
  }
}
