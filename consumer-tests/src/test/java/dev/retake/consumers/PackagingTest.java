package dev.retake.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;

class PackagingTest {
  private static final Path ROOT = Path.of(System.getProperty("project.root"));

  @Test
  void theBomListsExactlyTheInstalledModules() {
    assertThat(values(ROOT.resolve("retake-bom"), "dependencyManagement//artifactId"))
        .containsExactlyInAnyOrderElementsOf(
            installed().map(module -> module.getFileName().toString()).toList());
  }

  @Test
  void eachInstalledModuleHasAModuleNameOfItsOwn() {
    assertThat(installed())
        .allSatisfy(
            module ->
                assertThat(moduleName(module))
                    .as("module.name of %s", module)
                    .singleElement()
                    .asString()
                    .startsWith("dev.retake."));
    assertThat(installed().map(PackagingTest::moduleName)).doesNotHaveDuplicates();
  }

  @Test
  void theInstallPageShowsTheFirstTestAndEveryModuleName() throws IOException {
    Path project = ROOT.resolve("consumer-tests/src/it/first-test/src/test");

    assertThat(Files.readString(ROOT.resolve("docs/install.md")))
        .contains(Files.readString(project.resolve("java/FirstTest.java")))
        .contains(Files.readString(project.resolve("resources/tasks.jsonl")))
        .contains(installed().flatMap(module -> moduleName(module).stream()).toList());
  }

  private static List<String> moduleName(Path module) {
    return values(module, "properties/module.name");
  }

  private static Stream<Path> installed() {
    return values(ROOT, "modules/module").stream()
        .map(ROOT::resolve)
        .filter(module -> values(module, "packaging").isEmpty())
        .filter(module -> values(module, "properties/maven.install.skip").isEmpty());
  }

  private static List<String> values(Path module, String path) {
    try {
      Document pom =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(module.resolve("pom.xml").toFile());
      XPathNodes nodes =
          XPathFactory.newInstance()
              .newXPath()
              .evaluateExpression("/project/" + path, pom, XPathNodes.class);
      return StreamSupport.stream(nodes.spliterator(), false).map(Node::getTextContent).toList();
    } catch (IOException
        | SAXException
        | ParserConfigurationException
        | XPathExpressionException e) {
      throw new IllegalStateException(e);
    }
  }
}
