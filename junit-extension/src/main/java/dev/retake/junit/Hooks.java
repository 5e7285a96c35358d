package dev.retake.junit;

import dev.retake.experiment.Experiment;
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

/** The {@link Configure} or {@link AfterRun} methods that apply to one test. */
final class Hooks {
  /** The depth is its class's place among the enclosing ones. */
  private record Hook(Method method, int depth, List<String> tests) {}

  private final List<Hook> hooks = new ArrayList<>();

  private <A extends Annotation> Hooks(
      TestMethod test, Class<A> kind, Function<A, String[]> tests, Class<?> subject) {
    for (int depth = 0; depth < test.classes().size(); depth++) {
      Class<?> type = test.classes().get(depth);
      for (Method method :
          AnnotationSupport.findAnnotatedMethods(type, kind, HierarchyTraversalMode.TOP_DOWN)) {
        var hook = new Hook(method, depth, List.of(tests.apply(method.getAnnotation(kind))));
        String name = "@" + kind.getSimpleName() + " method " + method.getName();
        List<Class<?>> parameters = List.of(method.getParameterTypes());
        if (!parameters.contains(subject)
            || !List.of(subject, Overrides.class).containsAll(parameters)) {
          throw test.error(
              "the "
                  + name
                  + " must take "
                  + subject.getCanonicalName()
                  + ", and nothing else but Overrides.");
        }
        for (String named : hook.tests) {
          if (!hasMethod(type, named) && !named.equals(test.method().getName())) {
            throw test.error(
                "the "
                    + name
                    + " is for \""
                    + named
                    + "\", but there is no such test. Check its spelling.");
          }
        }
        if (hook.tests.isEmpty() || hook.tests.contains(test.method().getName())) {
          hooks.add(hook);
        }
      }
    }
    // The more particular hook has the last word.
    hooks.sort(Comparator.comparingInt(Hook::depth).thenComparing(hook -> !hook.tests.isEmpty()));
  }

  static Hooks configuring(TestMethod test) {
    return new Hooks(test, Configure.class, Configure::value, Experiment.Builder.class);
  }

  static Hooks afterRun(TestMethod test) {
    return new Hooks(test, AfterRun.class, AfterRun::value, Results.class);
  }

  private static boolean hasMethod(Class<?> type, String name) {
    return !ReflectionSupport.findMethods(
                type, method -> method.getName().equals(name), HierarchyTraversalMode.TOP_DOWN)
            .isEmpty()
        || ReflectionSupport.findNestedClasses(type, ModifierSupport::isNotStatic).stream()
            .anyMatch(inner -> !inner.isAssignableFrom(type) && hasMethod(inner, name));
  }

  /** Calls the hooks; with no instances, only the static ones. */
  void call(List<Object> instances, Object subject, Overrides overrides) {
    for (Hook hook : hooks) {
      if (!instances.isEmpty() || ModifierSupport.isStatic(hook.method)) {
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
