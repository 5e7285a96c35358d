package dev.retake.model;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.retake.agent.Description;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.cost.Endpoint;
import dev.retake.input.Secrets;
import dev.retake.input.Text;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the adapters for other libraries' model clients have in common. */
public final class Adapters {
  private Adapters() {}

  /**
   * Follows a chain of getters, through any Optional. A provider's details sit in classes that only
   * that provider's users have, so an adapter can't name them.
   */
  public static Optional<Object> get(@Nullable Object start, String... getters) {
    Optional<Object> value = Optional.ofNullable(start);
    for (String name : getters) {
      value = value.flatMap(owner -> call(owner, name));
    }
    return value;
  }

  private static Optional<Object> call(Object owner, String name) {
    try {
      Method getter = owner.getClass().getMethod(name);
      Object value = getter.trySetAccessible() ? getter.invoke(owner) : null;
      return value instanceof Optional<?> inner
          ? inner.map(Object.class::cast)
          : Optional.ofNullable(value);
    } catch (ReflectiveOperationException notThisProvider) {
      return Optional.empty();
    }
  }

  /** A number at the end of a chain of getters, or else zero. */
  public static long count(@Nullable Object start, String... getters) {
    return new LooseJson(get(start, getters).orElse(null)).count();
  }

  /** The exception and its causes, outermost first. */
  public static List<Throwable> causes(Throwable failure) {
    List<Throwable> chain = new ArrayList<>();
    for (Throwable t = failure; t != null && !chain.contains(t); t = t.getCause()) {
      chain.add(t);
    }
    return chain;
  }

  /**
   * What to throw for an exception that holds no HTTP status.
   *
   * @param fromTheClient whether it came from the model's client, and not from the user's own code
   *     around it, so that it can't be the agent's failure
   */
  public static RuntimeException classify(
      RuntimeException failure, String source, boolean fromTheClient) {
    List<Throwable> causes = causes(failure);
    if (causes.stream().anyMatch(t -> t instanceof InterruptedException)) {
      Thread.currentThread().interrupt();
      return failure;
    }
    for (Throwable cause : causes) {
      if (cause instanceof InfrastructureException known) {
        return known;
      }
    }
    boolean outage = fromTheClient || causes.stream().anyMatch(Adapters::onTheWire);
    return outage ? error(Kind.TRANSIENT, source, failure) : failure;
  }

  private static boolean onTheWire(Throwable io) {
    return io instanceof IOException
        && !(io instanceof JsonProcessingException
            || io instanceof FileSystemException
            || io instanceof FileNotFoundException);
  }

  /** Leaves the cause out, since a client's own message may quote a key. */
  public static InfrastructureException error(Kind kind, String source, Throwable failure) {
    List<Throwable> causes = causes(failure);
    String root = Secrets.redact(causes.get(causes.size() - 1).toString());
    return new InfrastructureException(kind, source + " failed: " + Text.head(root, 400));
  }

  /** Describes a client whose address and price can't be seen. Null is unknown. */
  public static Description describe(
      String library,
      @Nullable String model,
      @Nullable Double temperature,
      @Nullable Integer maxTokens,
      boolean remote) {
    Map<String, String> settings = new HashMap<>(Map.of("type", library));
    Optional.ofNullable(model).ifPresent(name -> settings.put("model", name));
    Optional.ofNullable(temperature).ifPresent(t -> settings.put("temperature", t.toString()));
    Optional.ofNullable(maxTokens).ifPresent(n -> settings.put("maxTokens", n.toString()));
    return Description.of(settings)
        .asOpaque()
        .calling(
            new Endpoint(requireNonNullElse(model, library), remote, null, false, maxTokens, 1));
  }
}
