package dev.retake.testing;

import dev.retake.input.Fields;
import dev.retake.input.Json;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium from the PATH. Both programs are named, so Selenium downloads nothing. */
public final class Browser implements AutoCloseable {
  private final ChromeDriver driver;
  private String page = "";

  private Browser(ChromeDriver driver) {
    this.driver = driver;
  }

  public static Browser start() {
    var options = new ChromeOptions().setBinary(Needs.program("chromium").toFile());
    options.addArguments(Chromium.arguments()).addArguments("--window-size=1280,900");
    var logs = new LoggingPreferences();
    logs.enable(LogType.BROWSER, Level.WARNING);
    logs.enable(LogType.PERFORMANCE, Level.ALL);
    options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
    var service =
        new ChromeDriverService.Builder()
            .usingDriverExecutable(Needs.program("chromedriver").toFile())
            .withTimeout(Duration.ofMinutes(2))
            .build();
    return new Browser(new ChromeDriver(service, options));
  }

  public void open(Path file) {
    driver.get("about:blank");
    problems();
    page = file.toUri().toString();
    driver.get(page);
  }

  /**
   * Console warnings and errors, and every request but for the page itself, since the last call.
   */
  public List<String> problems() {
    List<String> problems = new ArrayList<>();
    driver.manage().logs().get(LogType.BROWSER).forEach(entry -> problems.add(entry.getMessage()));
    for (LogEntry entry : driver.manage().logs().get(LogType.PERFORMANCE)) {
      if (entry.getMessage().contains("\"Network.requestWillBeSent\"")) {
        String url =
            Json.objectsIn(entry.getMessage()).stream()
                .map(
                    event ->
                        Fields.of(event, "event")
                            .section("message")
                            .section("params")
                            .section("request")
                            .text("url"))
                .findFirst()
                .orElseThrow();
        if (!url.equals(page) && !url.startsWith("data:")) {
          problems.add("request for " + url);
        }
      }
    }
    return problems;
  }

  public WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  public int count(String selector) {
    return driver.findElements(By.cssSelector(selector)).size();
  }

  /** The text that a reader sees. */
  public String text(String selector) {
    return find(selector).getText();
  }

  public void click(String selector) {
    WebElement element = find(selector);
    driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
    element.click();
    // Some events, such as a details element's toggle, only fire after the click has returned.
    driver.executeScript(
        "return new Promise(done => requestAnimationFrame(() => setTimeout(done)))");
  }

  /** Picks an option of the select element with this id. */
  public void choose(String id, String value) {
    driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", find("#" + id));
    find("#" + id + " option[value='" + value + "']").click();
  }

  public WebElement focused() {
    return driver.switchTo().activeElement();
  }

  public Object script(String code) {
    return driver.executeScript(code);
  }

  /** Sets the window's size in CSS pixels, and the reader's colour scheme. */
  public void emulate(int width, int height, boolean dark) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of(
            "features",
            List.of(Map.of("name", "prefers-color-scheme", "value", dark ? "dark" : "light"))));
  }

  @Override
  public void close() {
    driver.quit();
  }
}
