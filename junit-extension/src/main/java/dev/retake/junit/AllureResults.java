package dev.retake.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.retake.agent.Reflection;
import dev.retake.input.Json;
import dev.retake.input.Text;
import dev.retake.report.Figures;
import dev.retake.task.TrialId;
import dev.retake.trial.Gap;
import dev.retake.trial.Round;
import dev.retake.trial.Submission;
import dev.retake.trial.Trial;
import io.qameta.allure.Allure;
import io.qameta.allure.model.Attachment;
import io.qameta.allure.model.Label;
import io.qameta.allure.model.Parameter;
import io.qameta.allure.model.Stage;
import io.qameta.allure.model.Status;
import io.qameta.allure.model.StatusDetails;
import io.qameta.allure.model.StepResult;
import io.qameta.allure.model.TestResult;
import io.qameta.allure.util.PropertiesUtils;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills in the results that Allure's own JUnit adapter has begun. */
final class AllureResults {
  private static final String CATEGORIES = "categories.json";

  private AllureResults() {}

  static void part(TestMethod test, String name, Map<String, String> attachments) {
    correct(
        result -> {
          identify(result, test, name, Map.of());
          attachments.forEach((title, text) -> attach(result.getAttachments(), title, text));
        });
  }

  /** The trial is null if it was never played. */
  static void trial(TestMethod test, TrialId id, @Nullable Trial trial) {
    correct(
        result -> {
          identify(
              result,
              test,
              "trial",
              Map.of("task", id.task(), "arm", id.arm(), "epoch", String.valueOf(id.epoch())));
          label(result, "arm", id.arm());
          // Allure 2 groups by the label, and Allure 3 by the path.
          label(result, "subSuite", id.arm());
          result.setTitlePath(
              Stream.concat(result.getTitlePath().stream(), Stream.of(id.arm())).toList());
          if (trial != null) {
            describe(result, trial);
          }
          writeCategories();
        });
  }

  private static void correct(Consumer<TestResult> correction) {
    Allure.getLifecycle()
        .getCurrentTestCase()
        .ifPresent(uuid -> AllureCorrections.add(uuid, correction));
  }

  /** Allure's own ids come from positions, which shift whenever a task is added. */
  private static void identify(
      TestResult result, TestMethod test, String part, Map<String, String> parameters) {
    Map<String, String> sorted = new TreeMap<>(parameters);
    String fullName = test.folder().getName(0) + "." + test.folder().getName(1) + "." + part;
    List<Parameter> shown = new ArrayList<>();
    sorted.forEach((name, value) -> shown.add(new Parameter().setName(name).setValue(value)));
    result
        .setFullName(fullName)
        .setTestCaseId(Text.digest(fullName))
        .setHistoryId(Text.digest(fullName + Json.write(sorted)))
        .setParameters(shown);
    result.getLabels().removeIf(label -> label.getName().equals("suite"));
    label(result, "suite", test.toString());
  }

  private static void describe(TestResult result, Trial trial) {
    trial.tags().forEach(tag -> label(result, "tag", tag));
    trial.lines().forEach(round -> result.getSteps().add(step(round)));
    result
        .setStart(trial.lines().get(0).trace().startedAt())
        .setStop(trial.last().trace().endedAt());
    trial
        .submission()
        .map(Submission::finalResult)
        .ifPresent(scored -> attach(result.getAttachments(), "final check", scored.feedback()));
    // JUnit shows it as aborted to keep the build green; here, skipped would hide it.
    if (trial.finished() && !trial.solved() && result.getStatus() == Status.SKIPPED) {
      result.setStatus(Status.FAILED);
    }
  }

  private static StepResult step(Round round) {
    Gap gap = round.gap();
    Status unfinished = gap != null && gap.error() ? Status.BROKEN : Status.SKIPPED;
    StepResult step =
        new StepResult()
            .setName("round " + round.number())
            .setStage(Stage.FINISHED)
            .setStatus(gap != null ? unfinished : round.passed() ? Status.PASSED : Status.FAILED)
            .setStart(round.trace().startedAt())
            .setStop(round.trace().endedAt());
    if (gap != null) {
      step.setStatusDetails(new StatusDetails().setMessage(gap.reason()));
    } else {
      step.getParameters()
          .add(new Parameter().setName("score").setValue(Figures.decimal(round.score(), 2)));
    }
    Reflection reflection = round.exchange().reflection();
    if (reflection != null) {
      attach(
          step.getAttachments(),
          "reflection",
          "Root cause: %s\nFix: %s\nKeep: %s"
              .formatted(
                  reflection.rootCause(), reflection.concreteFix(), reflection.keepContent()));
    }
    attach(step.getAttachments(), "prompt", requireNonNullElse(round.exchange().prompt(), ""));
    attach(step.getAttachments(), "answer", round.answer());
    attach(step.getAttachments(), "feedback", round.feedback());
    return step;
  }

  private static void label(TestResult result, String name, String value) {
    result.getLabels().add(new Label().setName(name).setValue(value));
  }

  private static void attach(List<Attachment> attachments, String name, String text) {
    if (!text.isEmpty()) {
      String source = UUID.randomUUID() + "-attachment.txt";
      Allure.getLifecycle().writeAttachment(source, new ByteArrayInputStream(text.getBytes(UTF_8)));
      attachments.add(new Attachment().setName(name).setType("text/plain").setSource(source));
    }
  }

  /** Categories that the user has put there stand. */
  private static synchronized void writeCategories() {
    Path folder =
        Path.of(
            PropertiesUtils.loadAllureProperties()
                .getProperty("allure.results.directory", "allure-results"));
    if (!Files.exists(folder.resolve(CATEGORIES))) {
      try (InputStream categories =
          requireNonNull(AllureResults.class.getResourceAsStream(CATEGORIES))) {
        Allure.getLifecycle().writeAttachment(CATEGORIES, categories);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
