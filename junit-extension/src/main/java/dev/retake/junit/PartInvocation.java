package dev.retake.junit;

import java.util.List;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;

/** One invocation of a test template, and the extension that takes it over. */
final class PartInvocation extends PartExtension implements TestTemplateInvocationContext {
  private final Part part;

  PartInvocation(Part part) {
    this.part = part;
  }

  @Override
  Part part(ExtensionContext context) {
    return part;
  }

  @Override
  public String getDisplayName(int index) {
    return part.name();
  }

  @Override
  public List<Extension> getAdditionalExtensions() {
    part.selected();
    return List.of(this);
  }
}
