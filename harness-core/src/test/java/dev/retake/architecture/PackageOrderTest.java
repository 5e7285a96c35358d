package dev.retake.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackageOrderTest {
  /** Data flows this way, and each package may only use those before it. */
  private static final List<String> ORDER =
      List.of(
          "input",
          "task",
          "cost",
          "agent",
          "model",
          "sandbox",
          "check",
          "trial",
          "loop",
          "journal",
          "stats",
          "report",
          "experiment",
          "gate");

  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.retake");

  @Test
  void everyPackageHasItsPlace() {
    assertThat(
            CORE.stream()
                .map(type -> type.getPackageName().replaceAll("dev\\.retake\\.(\\w+).*", "$1")))
        .isSubsetOf(ORDER);
  }

  @Test
  void noPackageUsesALaterOne() {
    String[] packages =
        ORDER.stream().map(name -> "dev.retake." + name + "..").toArray(String[]::new);
    for (int i = 0; i < packages.length - 1; i++) {
      noClasses()
          .that()
          .resideInAPackage(packages[i])
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(Arrays.copyOfRange(packages, i + 1, packages.length))
          .allowEmptyShould(true)
          .check(CORE);
    }
  }

  @Test
  void jacksonStaysOutOfPublicSignatures() {
    Stream<String> leaks =
        CORE.stream()
            .filter(type -> isPublic(type))
            .flatMap(type -> type.getCodeUnits().stream())
            .filter(unit -> unit.getModifiers().contains(JavaModifier.PUBLIC))
            .filter(
                unit ->
                    unit.getAllInvolvedRawTypes().stream()
                        .anyMatch(type -> type.getName().startsWith("com.fasterxml")))
            .map(JavaCodeUnit::getFullName);

    assertThat(leaks).isEmpty();
  }

  private static boolean isPublic(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(PackageOrderTest::isPublic).orElse(true);
  }
}
