package dev.retake.junit;

import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.commons.support.AnnotationSupport;

/** Turns an {@link AgentTest} into its invocations. */
final class AgentTestProvider implements TestTemplateInvocationContextProvider {
  @Override
  public boolean supportsTestTemplate(ExtensionContext context) {
    return AnnotationSupport.isAnnotated(context.getTestMethod(), AgentTest.class);
  }

  @Override
  public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(
      ExtensionContext context) {
    AgentTest test =
        AnnotationSupport.findAnnotation(context.getTestMethod(), AgentTest.class).orElseThrow();
    return new BatchedTest(new Scoreboard(context, Declaration.of(test))).parts().map(Slot::new);
  }
}
