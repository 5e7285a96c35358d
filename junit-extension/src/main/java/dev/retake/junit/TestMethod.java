package dev.retake.junit;

import static java.util.stream.Collectors.joining;

import dev.retake.input.BadInputException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * A test method with the classes around it.
 *
 * @param classes the outermost first
 */
record TestMethod(Method method, List<Class<?>> classes, String uniqueId) {
  private static final Pattern CLASS_INVOCATION =
      Pattern.compile("class-template-invocation:#(\\d+)");

  static TestMethod of(ExtensionContext context) {
    List<Class<?>> classes = new ArrayList<>();
    for (ExtensionContext at = context; at != null; at = at.getParent().orElse(null)) {
      at.getTestClass()
          .filter(type -> !classes.contains(type))
          .ifPresent(type -> classes.add(0, type));
    }
    return new TestMethod(context.getRequiredTestMethod(), classes, context.getUniqueId());
  }

  boolean isCanaryGate() {
    return AnnotationSupport.isAnnotated(method, CanaryGate.class);
  }

  boolean takes(Class<?> type) {
    return Stream.of(method.getParameterTypes()).anyMatch(type::isAssignableFrom);
  }

  /** By the classes that are run, which differ from the declaring ones if a test is inherited. */
  String className() {
    return classes.get(0).getName()
        + classes.stream().skip(1).map(inner -> "$" + inner.getSimpleName()).collect(joining());
  }

  /** The same for no two tests, and from one run to the next. */
  Path folder() {
    String invocations =
        CLASS_INVOCATION
            .matcher(uniqueId)
            .results()
            .map(found -> "-" + found.group(1))
            .collect(joining());
    String parameters =
        Stream.of(method.getParameterTypes())
            .map(each -> "-" + each.getSimpleName())
            .collect(joining());
    return Path.of(className() + invocations, method.getName() + (overloaded() ? parameters : ""));
  }

  private boolean overloaded() {
    return ReflectionSupport.findMethods(
                classes.get(classes.size() - 1),
                other ->
                    other.getName().equals(method.getName())
                        && AnnotationSupport.isAnnotated(other, Testable.class),
                HierarchyTraversalMode.TOP_DOWN)
            .size()
        > 1;
  }

  BadInputException error(String problem) {
    return new BadInputException(this + ": " + problem);
  }

  @Override
  public String toString() {
    return classes.get(classes.size() - 1).getSimpleName() + "." + method.getName();
  }
}
