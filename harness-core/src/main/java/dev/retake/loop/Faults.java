package dev.retake.loop;

import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.input.BadInputException;
import java.io.IOException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** Tells an outage from a failure of the agent's own. */
final class Faults {
  private static final int DEEPEST_CAUSE = 20;
  private static final List<Class<? extends Throwable>> FAILED_CONNECTIONS =
      List.of(
          SocketException.class,
          SocketTimeoutException.class,
          UnknownHostException.class,
          UnresolvedAddressException.class,
          HttpTimeoutException.class,
          SSLException.class);
  // These clients report a dropped connection as a bare IOException.
  private static final Pattern HTTP_CLIENT =
      Pattern.compile(
          "(jdk\\.internal\\.net\\.http|sun\\.net\\.www\\.http|okhttp3|okio|org\\.apache\\.(hc|http)|reactor\\.netty)\\..*");
  private static final Pattern TEMPORARY_STATUS =
      Pattern.compile("HTTP response code: (408|429|5\\d\\d)");

  private Faults() {}

  /** The outage behind an exception, if there is one. */
  static Optional<InfrastructureException> outage(
      Throwable thrown, List<Class<? extends Throwable>> named) {
    List<Throwable> causes =
        Stream.iterate(thrown, Objects::nonNull, Throwable::getCause).limit(DEEPEST_CAUSE).toList();
    for (Throwable cause : causes) {
      if (cause instanceof InfrastructureException known) {
        return Optional.of(known);
      }
    }
    for (Throwable cause : causes) {
      if (cause instanceof OutOfMemoryError || cause instanceof BadInputException) {
        return Optional.of(new InfrastructureException(Kind.PERMANENT, cause.toString()));
      }
      if (failedConnection(cause) || named.stream().anyMatch(type -> type.isInstance(cause))) {
        return Optional.of(new InfrastructureException(Kind.TRANSIENT, cause.toString()));
      }
    }
    return Optional.empty();
  }

  private static boolean failedConnection(Throwable cause) {
    if (FAILED_CONNECTIONS.stream().anyMatch(type -> type.isInstance(cause))) {
      return true;
    }
    StackTraceElement[] stack = cause.getStackTrace();
    return cause instanceof IOException
        && ((stack.length > 0 && HTTP_CLIENT.matcher(stack[0].getClassName()).matches())
            || TEMPORARY_STATUS.matcher(String.valueOf(cause.getMessage())).find());
  }
}
