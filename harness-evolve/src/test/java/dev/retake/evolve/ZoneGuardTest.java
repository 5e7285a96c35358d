package dev.retake.evolve;

import static dev.retake.evolve.assertj.PromotionAssert.assertThatPromotion;
import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.agent.Answer;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZoneGuardTest extends InWorkshop {
  @Test
  void anUnlistedFileIsFrozenUntilItIsListed() {
    String id = shop.teach(Topic.UNIT, 5);
    shop.configure("zones: {}");
    assertThatPromotion(shop.promote(id))
        .isRefusedBy(Guard.ZONES)
        .because("AGENTS.md is frozen", "zones.evolvable");
    assertThat(shop.calls).hasValue(0);

    shop.configure("zones: {evolvable: ['*.MD']}");
    assertThatPromotion(shop.promote(id)).isPromoted().adds(Topic.UNIT.fix);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "docs/policy.md",
        "rules/../docs/policy.md",
        "DOCS/Policy.MD",
        "ROOT/docs/policy.md",
        "rules/link.md",
        "rules/folder/new.md",
        "rules/dangling.md"
      })
  void noSpellingOfAFrozenPathOpensIt(String path) throws IOException {
    shop.configure("zones: {frozen: [docs], evolvable: ['**']}");
    shop.write("docs/policy.md", "Policy.\n");
    Files.createDirectories(shop.root.resolve("rules"));
    Files.createSymbolicLink(shop.root.resolve("rules/link.md"), Path.of("../docs/policy.md"));
    Files.createSymbolicLink(shop.root.resolve("rules/folder"), Path.of("../docs"));
    Files.createSymbolicLink(shop.root.resolve("rules/dangling.md"), Path.of("../docs/absent.md"));
    Proposal proposal =
        Proposal.of(shop.teach(Topic.UNIT, 1), Tier.RULES)
            .into(path.replace("ROOT", shop.root.toString()));

    assertThatPromotion(shop.harness().promote(proposal))
        .isRefusedBy(Guard.ZONES)
        .because("zones.frozen");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "harness.yaml",
        "HARNESS.yaml",
        ".retake/harness/x.md",
        ".git/hooks/pre-commit",
        ".claude/settings.json",
        "evals/canary.jsonl",
        "baselines/a/baseline.jsonl",
        "checks/rubric.md",
        "permissions.md"
      })
  void guardedFilesCannotBeOpenedByAnyMeans(String path) {
    String id = shop.teach(Topic.UNIT, 1);
    shop.configure(
        "surfaces: {instructions: " + path + "}",
        "zones: {evolvable: ['**'], learned: [" + path + "]}");

    assertThatPromotion(shop.harness().unfreeze(path))
        .isRefusedBy(Guard.ZONES)
        .because("never open");
    assertThatPromotion(shop.promote(id)).isRefusedBy(Guard.ZONES).because("never open");
  }

  @Test
  void aSurfaceThatLinksOutOfTheFolderIsRefused() throws IOException {
    Files.move(shop.root.resolve("AGENTS.md"), folder.resolve("elsewhere.md"));
    Files.createSymbolicLink(shop.root.resolve("AGENTS.md"), folder.resolve("elsewhere.md"));

    assertThatPromotion(shop.promote(shop.teach(Topic.UNIT, 5)))
        .isRefusedBy(Guard.ZONES)
        .because("outside");
  }

  @Test
  void aLinkToAnOpenFileStaysALink() throws IOException {
    shop.configure("surfaces: {instructions: CLAUDE.md}");
    Path link = Files.createSymbolicLink(shop.root.resolve("CLAUDE.md"), Path.of("AGENTS.md"));
    shop.learn(Topic.UNIT);

    assertThat(link).isSymbolicLink();
    assertThat(shop.read("AGENTS.md")).contains(Topic.UNIT.fix);
  }

  @Test
  void anOpenFileThatNoTrialReadsIsRefused() {
    Proposal proposal = Proposal.of(shop.teach(Topic.UNIT, 10), Tier.RULES).into("rules/other.md");

    assertThatPromotion(shop.harness().promote(proposal))
        .isRefusedBy(Guard.ZONES)
        .because("no trial would read it");
  }

  @ParameterizedTest
  @ValueSource(strings = {".", "AGENTS.md"})
  void aFreezeHoldsUntilItIsLifted(String path) {
    String id = shop.teach(Topic.UNIT, 5);
    shop.harness().freeze(path);
    assertThatPromotion(shop.promote(id))
        .isRefusedBy(Guard.ZONES)
        .because(path.equals(".") ? "\"retake harness unfreeze\"" : "unfreeze AGENTS.md\"");

    shop.harness().unfreeze(path);
    assertThatPromotion(shop.promote(id)).isPromoted();
  }

  @Test
  void aParameterIsTunedOnlyWithinItsRange() {
    shop.configure(
        "surfaces: {parameters: {file: tuning.yaml, schema: {care: {min: 0, max: 3, whole:"
            + " true}}}}",
        "zones: {evolvable: [tuning.yaml]}");
    shop.write("tuning.yaml", "care: 1  # by hand\r\nother: x\r\n");
    shop.parts =
        parts ->
            parts.tuning(
                values ->
                    request ->
                        values.get("care").intValue() > 1
                            ? Answer.of("delivered")
                            : shop.answer(request));
    String id = shop.teach(Topic.UNIT, 5);
    BiFunction<String, String, Decision> tune =
        (name, value) -> shop.harness().promote(Proposal.toTune(name, new BigDecimal(value), id));

    assertThatPromotion(tune.apply("care", "4"))
        .isRefusedBy(Guard.ZONES)
        .because("a whole number from 0 to 3");
    assertThatPromotion(tune.apply("care", "2.5")).isRefusedBy(Guard.ZONES);
    assertThatPromotion(tune.apply("other", "2"))
        .isRefusedBy(Guard.ZONES)
        .because("not a registered parameter");
    assertThatPromotion(tune.apply("care", "2")).isPromoted();
    assertThat(shop.read("tuning.yaml")).isEqualTo("care: 2  # by hand\r\nother: x\r\n");
    shop.harness().rollBack("No.");
    assertThat(shop.harness().parameters()).isEqualTo(Map.of("care", BigDecimal.ONE));
  }

  @Test
  void aFreezeOnOneFileLeavesTheOthersOpen() {
    shop.harness().freeze("NOTES.md");

    assertThatPromotion(shop.promote(shop.teach(Topic.UNIT, 5))).isPromoted();
  }

  @Test
  void aSurfaceMayBeNamedByAnyPathThatLeadsToIt() {
    shop.configure("surfaces: {rules: [rules/first.md, rules/second.md]}");
    Proposal proposal =
        Proposal.of(shop.teach(Topic.UNIT, 10), Tier.RULES).into("./rules/second.md");

    Decision decision = shop.harness().promote(proposal);

    assertThatPromotion(decision).awaitsApproval();
    assertThat(decision.changes()).extracting(Change::file).containsOnly("rules/second.md");
  }

  @Test
  void aLinkThatIsPointedAtAFrozenFileDuringTheTrialsIsRefused() throws IOException {
    shop.configure("surfaces: {instructions: CLAUDE.md}");
    shop.write("frozen.md", Workshop.AGENTS);
    Path link = Files.createSymbolicLink(shop.root.resolve("CLAUDE.md"), Path.of("AGENTS.md"));
    Path other = Files.createSymbolicLink(shop.root.resolve("other"), Path.of("frozen.md"));
    shop.onCall = request -> other.toFile().renameTo(link.toFile());

    assertThatPromotion(shop.promote(shop.teach(Topic.UNIT, 5)))
        .isRefusedBy(Guard.ZONES)
        .because("really frozen.md");
    assertThat(shop.read("frozen.md")).isEqualTo(Workshop.AGENTS);
  }
}
