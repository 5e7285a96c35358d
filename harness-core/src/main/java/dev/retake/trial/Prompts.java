package dev.retake.trial;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.retake.agent.History;
import dev.retake.agent.Reflection;
import dev.retake.input.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The templates of the loop. Each may use {@code {{input}}}, {@code {{answer}}}, {@code
 * {{feedback}}} and {@code {{reflections}}}.
 *
 * @param followUp what the agent is sent after a failure, in the feedback and reflect arms
 * @param reflection what the reflector is sent
 * @param version written to every journal line
 */
public record Prompts(String followUp, String reflection, String version) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{\\s*(\\w+)\\s*}}");
  private static final List<String> NAMES = List.of("input", "answer", "feedback", "reflections");

  public static final Prompts DEFAULT =
      new Prompts(bundled("follow-up.v1.txt"), bundled("reflection.v1.txt"), "v1");

  public Prompts {
    Matcher placeholder = PLACEHOLDER.matcher(followUp + "\n" + reflection);
    while (placeholder.find()) {
      if (!NAMES.contains(placeholder.group(1))) {
        throw new IllegalArgumentException(
            "a prompt has " + placeholder.group() + ", but may only use " + NAMES);
      }
    }
  }

  public Prompts withFollowUp(String template) {
    return custom(template, reflection);
  }

  public Prompts withReflection(String template) {
    return custom(followUp, template);
  }

  /** Fills a template in one pass, so that braces in a task or an answer stay text. */
  public static String fill(String template, String input, History history) {
    return PLACEHOLDER
        .matcher(template)
        .replaceAll(
            placeholder ->
                Matcher.quoteReplacement(
                    switch (placeholder.group(1)) {
                      case "input" -> input;
                      case "answer" -> history.answer();
                      case "feedback" -> history.feedback();
                      default -> reflections(history);
                    }));
  }

  private static String reflections(History history) {
    if (history.reflections().isEmpty()) {
      return "";
    }
    StringBuilder text = new StringBuilder("\n<reflections>\n");
    if (!history.summary().isEmpty()) {
      text.append("Earlier causes: ").append(history.summary()).append('\n');
    }
    for (Reflection each : history.reflections()) {
      text.append("- Root cause: ").append(each.rootCause());
      text.append("\n  Fix: ").append(each.concreteFix());
      text.append(each.keepContent().isEmpty() ? "" : "\n  Keep: " + each.keepContent())
          .append('\n');
    }
    return text.append("</reflections>\n").toString();
  }

  private static Prompts custom(String followUp, String reflection) {
    return new Prompts(followUp, reflection, "custom-" + Text.digest(followUp + '\0' + reflection));
  }

  private static String bundled(String name) {
    try (InputStream text = requireNonNull(Prompts.class.getResourceAsStream(name))) {
      return new String(text.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
