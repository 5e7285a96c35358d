package dev.retake.testing;

import java.util.ArrayList;
import java.util.List;

/** How to run Chromium with no window and none of its own traffic. */
public final class Chromium {
  private Chromium() {}

  public static List<String> arguments() {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage"));
    if (System.getProperty("user.name").equals("root")) {
      arguments.add("--no-sandbox");
    }
    return arguments;
  }
}
