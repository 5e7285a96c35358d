package dev.retake.junit;

import dev.retake.check.Attempt;
import dev.retake.task.Task;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.TestWatcher;

/** Puts a {@link Part} in the place of JUnit's own call of the test method. */
abstract class PartExtension implements InvocationInterceptor, ParameterResolver, TestWatcher {
  static final Attempt NO_ATTEMPT = Attempt.of(Task.of("none", "none"), "");

  abstract Part part(ExtensionContext context);

  /** Whether another resolver supplies the method's first parameter. */
  boolean firstParameterIsGiven() {
    return false;
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    Class<?> type = parameter.getParameter().getType();
    return type == Overrides.class
        || ((type == Attempt.class || type == Grade.class)
            && parameter.getDeclaringExecutable().equals(context.getTestMethod().orElse(null))
            && !(parameter.getIndex() == 0 && firstParameterIsGiven()));
  }

  /** Each round replaces the attempt and the grade with its own. */
  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    Class<?> type = parameter.getParameter().getType();
    return type == Overrides.class
        ? new Overrides(Parameters.read(context))
        : type == Grade.class ? new Grade(NO_ATTEMPT) : NO_ATTEMPT;
  }

  @Override
  public void interceptBeforeEachMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context)
      throws Throwable {
    fixture(invocation, context);
  }

  @Override
  public void interceptAfterEachMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context)
      throws Throwable {
    fixture(invocation, context);
  }

  private void fixture(Invocation<Void> invocation, ExtensionContext context) throws Throwable {
    if (part(context).usesFixtures()) {
      invocation.proceed();
    } else {
      // Strict Mockito would reject stubs that a reporting invocation never uses.
      invocation.skip();
    }
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context)
      throws Exception {
    // JUnit allows one proceed(), and the body runs once a round.
    invocation.skip();
    part(context)
        .execute(
            new TestCall(
                method.getExecutable(),
                context.getRequiredTestInstances().getAllInstances(),
                method.getArguments()));
  }

  @Override
  public void testSuccessful(ExtensionContext context) {
    part(context).ended(null);
  }

  @Override
  public void testAborted(ExtensionContext context, @Nullable Throwable cause) {
    part(context).ended(cause);
  }

  @Override
  public void testFailed(ExtensionContext context, @Nullable Throwable cause) {
    part(context).ended(cause);
  }
}
