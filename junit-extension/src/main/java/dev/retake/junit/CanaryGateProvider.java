package dev.retake.junit;

import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.commons.support.AnnotationSupport;

/** Turns a {@link CanaryGate} into one invocation, so that there is no part of it to select. */
final class CanaryGateProvider implements TestTemplateInvocationContextProvider {
  @Override
  public boolean supportsTestTemplate(ExtensionContext context) {
    return AnnotationSupport.isAnnotated(context.getTestMethod(), CanaryGate.class);
  }

  @Override
  public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(
      ExtensionContext context) {
    CanaryGate gate =
        AnnotationSupport.findAnnotation(context.getTestMethod(), CanaryGate.class).orElseThrow();
    var part = new CanaryPart(new Setup(context, Declaration.of(gate)), gate);
    return Stream.<TestTemplateInvocationContext>of(new Slot(part))
        .onClose(part::failUnlessSelected);
  }
}
