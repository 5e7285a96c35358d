package dev.retake.temporal;

import dev.retake.testing.Needs;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;

/** One real Temporal server for all tests of this JVM, on free loopback ports. */
final class DevServer {
  private static String address;

  private DevServer() {}

  static synchronized String address() throws Exception {
    Path program = Needs.program("temporal");
    if (address == null) {
      int port = freePort();
      Process server =
          new ProcessBuilder(
                  program.toString(),
                  "server",
                  "start-dev",
                  "--ip",
                  "127.0.0.1",
                  "--port",
                  String.valueOf(port),
                  "--headless",
                  "--dynamic-config-value",
                  "history.workflowIdReuseMinimalInterval=\"0s\"",
                  "--dynamic-config-value",
                  "limit.historyCount.suggestContinueAsNew=100")
              .redirectErrorStream(true)
              .redirectOutput(new File("target/temporal-server.log"))
              .start();
      Runtime.getRuntime().addShutdownHook(new Thread(server::destroyForcibly));
      Site.await(
          "the Temporal server",
          () -> Files.readString(Path.of("target/temporal-server.log")).contains(":" + port));
      address = "127.0.0.1:" + port;
    }
    return address;
  }

  static int freePort() throws IOException {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
