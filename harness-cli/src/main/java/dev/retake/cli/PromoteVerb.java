package dev.retake.cli;

import dev.retake.evolve.Harness;
import dev.retake.evolve.Proposal;
import dev.retake.evolve.Tier;
import dev.retake.input.BadInputException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "promote",
    description = "Puts one lesson to every guard, and promotes it if all agree.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class PromoteVerb extends HarnessVerb {
  @Parameters(paramLabel = "LESSON", description = "The lesson's id.")
  String lesson;

  @Option(
      names = "--tier",
      paramLabel = "3|4|5",
      description = "By default, the tier that it has earned.")
  @Nullable Integer tier;

  @Option(names = "--text", paramLabel = "TEXT", description = "Other words for the bullet.")
  @Nullable String text;

  @Option(
      names = "--into",
      paramLabel = "FILE",
      description = "Which of the tier's files it goes to.")
  @Nullable String file;

  @Option(
      names = "--set",
      paramLabel = "PARAMETER=NUMBER",
      description = "Tunes a parameter on the lesson's evidence, and adds no bullet.")
  Map<String, BigDecimal> values = new LinkedHashMap<>();

  @Override
  int run(Harness harness) {
    if (!values.isEmpty() && (tier != null || text != null || file != null)) {
      throw new BadInputException("--set adds no bullet, so it takes no --tier, --text or --into.");
    }
    return show(
        harness.promote(
            values.entrySet().stream()
                .map(each -> Proposal.toTune(each.getKey(), each.getValue(), lesson))
                .reduce(Proposal::and)
                .orElseGet(() -> bullet(harness))));
  }

  private Proposal bullet(Harness harness) {
    Proposal plain =
        Proposal.of(lesson, tier == null ? harness.nextTier(lesson) : Tier.numbered(tier));
    Proposal worded = text == null ? plain : plain.withText(text);
    return file == null ? worded : worded.into(file);
  }
}
