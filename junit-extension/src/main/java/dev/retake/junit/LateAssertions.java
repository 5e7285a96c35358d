package dev.retake.junit;

import org.assertj.core.api.SoftAssertionsProvider;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Refuses soft assertions that outlive a round, with which every answer would pass. */
final class LateAssertions {
  private LateAssertions() {}

  static void refuse(TestMethod test) {
    boolean inField =
        test.classes().stream()
            .anyMatch(
                type ->
                    !ReflectionSupport.findFields(
                            type,
                            field -> SoftAssertionsProvider.class.isAssignableFrom(field.getType()),
                            HierarchyTraversalMode.TOP_DOWN)
                        .isEmpty());
    if (inField || test.takes(SoftAssertionsProvider.class)) {
      throw test.error(
          "SoftAssertions in a field or parameter only fail after the last round, so every answer"
              + " would pass. Remove them, and use assertSoftly(softly -> ...) in the body.");
    }
  }
}
