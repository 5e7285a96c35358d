package dev.retake.langchain4j;

import dev.langchain4j.exception.AuthenticationException;
import dev.langchain4j.exception.ContentFilteredException;
import dev.langchain4j.exception.HttpException;
import dev.langchain4j.exception.ModelNotFoundException;
import dev.langchain4j.exception.RateLimitException;
import dev.langchain4j.exception.RetriableException;
import dev.langchain4j.exception.UnresolvedModelServerException;
import dev.langchain4j.exception.UnsupportedFeatureException;
import dev.retake.agent.Answer;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Step;
import dev.retake.cost.Usage;
import dev.retake.model.Adapters;
import dev.retake.model.ProviderError;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says whose fault an exception from LangChain4j is. */
final class Failures {
  private static final String SOURCE = "The LangChain4j model";

  private Failures() {}

  /** Returns a refusal, or throws. */
  static Answer settle(RuntimeException failure, Step step, boolean fromTheClient) {
    List<Throwable> causes = Adapters.causes(failure);
    for (Throwable cause : causes) {
      if (cause instanceof HttpException http) {
        return new ProviderError(
                SOURCE, http.statusCode(), String.valueOf(http.getMessage()), Map.of())
            .settle(step);
      }
    }
    for (Throwable cause : causes) {
      if (cause instanceof ContentFilteredException) {
        // The call was billed, but LangChain4j throws its usage away.
        step.record(Usage.UNKNOWN);
        return Answer.of(String.valueOf(cause.getMessage())).withEnding(Answer.Ending.REFUSED);
      }
      Kind kind = kind(cause);
      if (kind != null) {
        throw Adapters.error(kind, SOURCE, cause);
      }
    }
    throw Adapters.classify(failure, SOURCE, fromTheClient);
  }

  private static @Nullable Kind kind(Throwable cause) {
    if (cause instanceof RateLimitException) {
      return Kind.RATE_LIMIT;
    }
    if (cause instanceof RetriableException || cause instanceof UnresolvedModelServerException) {
      return Kind.TRANSIENT;
    }
    boolean setUp =
        cause instanceof AuthenticationException
            || cause instanceof ModelNotFoundException
            || cause instanceof UnsupportedFeatureException;
    return setUp ? Kind.FATAL : null;
  }
}
