package dev.retake.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;

class BuildToolTest {
  @Test
  void reportsAndAdviceFollowTheToolThatRunsTheTests(TestInfo info) {
    var test = new TestMethod(info.getTestMethod().orElseThrow(), List.of(getClass()), "id");
    assertThat(reports(test)).isEqualTo(Path.of("target/retake").resolve(test.folder()));

    System.setProperty("org.gradle.test.worker", "1");
    try {
      assertThat(reports(test)).isEqualTo(Path.of("build/retake").resolve(test.folder()));
      assertThat(BuildTool.running().commandToRun(test))
          .startsWith("gradle test --rerun --tests 'BuildToolTest.reportsAnd");
    } finally {
      System.clearProperty("org.gradle.test.worker");
    }
  }

  private static Path reports(TestMethod test) {
    return new TestFolders(test, Parameters.of(Map.of())).reports();
  }
}
