package dev.retake.junit;

import dev.retake.check.Attempt;
import java.lang.reflect.Method;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.ArgumentsProvider;
import org.junit.jupiter.params.provider.ArgumentsSource;
import org.junit.jupiter.params.support.ParameterDeclarations;
import org.junit.platform.commons.support.AnnotationSupport;

/** Lists a {@link TaskSource}'s invocations, and takes each over. */
final class TaskSourceExtension extends PartExtension implements ArgumentsProvider {
  private static final ExtensionContext.Namespace NAMESPACE =
      ExtensionContext.Namespace.create(TaskSourceExtension.class);

  @Override
  public Stream<Arguments> provideArguments(
      ParameterDeclarations parameters, ExtensionContext context) {
    return provideArguments(context);
  }

  // JUnit 5.12, which Spring Boot 3.5 brings, only knows this overload.
  @SuppressWarnings("deprecation")
  @Override
  public Stream<Arguments> provideArguments(ExtensionContext context) {
    Method method = context.getRequiredTestMethod();
    TaskSource source = AnnotationSupport.findAnnotation(method, TaskSource.class).orElseThrow();
    var run = new TestRun(context, Declaration.of(source));
    if (method.getParameterCount() == 0
        || method.getParameterTypes()[0] != Attempt.class
        || AnnotationSupport.findRepeatableAnnotations(method, ArgumentsSource.class).size() > 1) {
      throw run.setup()
          .test()
          .error(
              "with @TaskSource, the first parameter must be an Attempt, and there can be no other"
                  + " source.");
    }
    // JUnit runs each invocation before it takes the next, so the latest part is the current one.
    return new TaskSourceParts(run)
        .parts()
        .map(
            part -> {
              context.getStore(NAMESPACE).put(Part.class, part);
              return Arguments.argumentSet(part.name(), NO_ATTEMPT);
            });
  }

  @Override
  Part part(ExtensionContext context) {
    Part part = context.getStore(NAMESPACE).get(Part.class, Part.class);
    if (part == null) {
      throw TestMethod.of(context)
          .error("@TaskSource needs @ParameterizedTest. Add it, or use @AgentTest alone.");
    }
    return part;
  }

  @Override
  boolean firstParameterIsGiven() {
    return true;
  }

  @Override
  public void interceptTestMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context) {
    invocation.skip();
    part(context);
  }
}
