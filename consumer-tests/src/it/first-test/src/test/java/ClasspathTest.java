import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Agent;
import dev.retake.junit.AgentTest;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ClasspathTest {
  @Test
  void hasJunit5AndNoAllure() {
    assertThat(Test.class.getPackage().getImplementationVersion()).startsWith("5.14.");
    assertThat(getClass().getResource("/io/qameta/allure/Allure.class")).isNull();
  }

  @Test
  void theJarsHaveStableModuleNames() throws Exception {
    assertThat(ModuleFinder.of(jarOf(Agent.class)).find("dev.retake.core")).isPresent();
    assertThat(ModuleFinder.of(jarOf(AgentTest.class)).find("dev.retake.junit")).isPresent();
  }

  private static Path jarOf(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
