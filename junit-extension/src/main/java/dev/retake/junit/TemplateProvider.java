package dev.retake.junit;

import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.commons.support.AnnotationSupport;

/** Turns an {@link AgentTest} or a {@link CanaryGate} into its invocations. */
final class TemplateProvider implements TestTemplateInvocationContextProvider {
  /** Only those two annotations register it. */
  @Override
  public boolean supportsTestTemplate(ExtensionContext context) {
    return true;
  }

  @Override
  public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(
      ExtensionContext context) {
    return parts(context).map(PartInvocation::new);
  }

  private static Stream<Part> parts(ExtensionContext context) {
    Optional<AgentTest> test =
        AnnotationSupport.findAnnotation(context.getTestMethod(), AgentTest.class);
    Optional<CanaryGate> gate =
        AnnotationSupport.findAnnotation(context.getTestMethod(), CanaryGate.class);
    if (test.isPresent() && gate.isPresent()) {
      throw TestMethod.of(context)
          .error("it is both an @AgentTest and a @CanaryGate. Give each a method of its own.");
    }
    return gate.isPresent()
        ? new CanaryPart(new TestSetup(context, Declaration.of(gate.get())), gate.get()).alone()
        : new AgentTestParts(new TestRun(context, Declaration.of(test.orElseThrow()))).parts();
  }
}
