package dev.retake.springai;

import dev.retake.agent.Answer;
import dev.retake.agent.Step;
import dev.retake.model.Adapters;
import dev.retake.model.ProviderError;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says whose fault an exception from Spring AI, or from a provider's SDK inside it, is. */
final class Failures {
  private static final String SOURCE = "The Spring AI model";
  // How Spring AI's own REST clients word an error.
  private static final Pattern STATUS_FIRST = Pattern.compile("(?:HTTP )?([45]\\d\\d) - ");

  private Failures() {}

  /** Returns a refusal, or throws. */
  static Answer settle(RuntimeException failure, Step step, boolean fromTheClient) {
    // A status in a tool's or an advisor's exception is not the provider's.
    for (Throwable cause : fromTheClient ? Adapters.causes(failure) : List.<Throwable>of()) {
      int status = status(cause);
      if (status >= 400 && status < 600) {
        String body = cause.getMessage() + " " + Adapters.get(cause, "body").orElse("");
        return new ProviderError(SOURCE, status, body, headers(cause)).settle(step);
      }
    }
    throw Adapters.classify(failure, SOURCE, fromTheClient);
  }

  private static int status(Throwable cause) {
    Matcher worded = STATUS_FIRST.matcher(String.valueOf(cause.getMessage()));
    return Adapters.get(cause, "statusCode")
        .or(() -> Adapters.get(cause, "getStatusCode", "value"))
        .or(() -> Adapters.get(cause, "code"))
        .filter(Integer.class::isInstance)
        .map(Integer.class::cast)
        .orElseGet(() -> worded.lookingAt() ? Integer.parseInt(worded.group(1)) : 0);
  }

  /** The OpenAI and Anthropic SDKs each have their own class for headers, with the same methods. */
  private static Map<String, List<String>> headers(Throwable cause) {
    Map<String, List<String>> found = new HashMap<>();
    Object headers = Adapters.get(cause, "headers").orElse(Map.of());
    try {
      for (String name : List.of("retry-after-ms", "retry-after", "x-should-retry")) {
        Object values = headers.getClass().getMethod("values", String.class).invoke(headers, name);
        found.put(name, ((List<?>) values).stream().map(String::valueOf).toList());
      }
    } catch (ReflectiveOperationException anotherClient) {
      // Without headers, the loop chooses the wait.
    }
    return found;
  }
}
