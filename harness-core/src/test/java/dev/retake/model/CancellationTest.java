package dev.retake.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Answer;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.Request;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A provider stops generating, and charging, only when the connection closes. */
@Timeout(60)
class CancellationTest {
  @ParameterizedTest
  @CsvSource({"false, true", "true, true", "false, false", "true, false"})
  void anInterruptOrTheDeadlineClosesTheConnection(boolean sendsHeaders, boolean interrupts)
      throws Exception {
    ExecutorService thread = Executors.newSingleThreadExecutor();
    try (var server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Model model =
          Model.named("m")
              .baseUrl("http://127.0.0.1:" + server.getLocalPort())
              .seconds(interrupts ? 600 : 1.5)
              .build();
      Future<Answer> call = thread.submit(() -> model.answer(Request.of("Hi")));
      try (Socket socket = server.accept()) {
        socket.setSoTimeout(30_000);
        assertThat(socket.getInputStream().read()).isEqualTo('P');
        if (sendsHeaders) {
          socket
              .getOutputStream()
              .write("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n{".getBytes(UTF_8));
        }
        if (interrupts) {
          thread.shutdownNow();
        }

        assertThatThrownBy(call::get)
            .hasCauseInstanceOf(
                interrupts ? InterruptedException.class : InfrastructureException.class);
        readUntilClosed(socket);
      }
    } finally {
      thread.shutdownNow();
    }
  }

  /** Throws SocketTimeoutException if the client keeps the connection open. */
  private static void readUntilClosed(Socket socket) throws IOException {
    try {
      socket.getInputStream().readAllBytes();
    } catch (SocketException reset) {
      // A close with unread bytes is a reset.
    }
  }
}
