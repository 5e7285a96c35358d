package dev.retake.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.report.Results;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs a fixture class through the real launcher, as a build tool does. */
final class Launch {
  /** A test that ended, or a container that didn't succeed. */
  record Event(String name, String id, TestExecutionResult.Status status, Throwable thrown) {
    String message() {
      return thrown.getMessage();
    }

    @Override
    public String toString() {
      return name + " " + status.name().toLowerCase(Locale.ROOT);
    }
  }

  record Ended(List<Event> events) {
    List<String> lines() {
      return events.stream().map(Event::toString).toList();
    }

    Event event(String name) {
      return events.stream()
          .filter(event -> event.name.equals(name))
          .findFirst()
          .orElseThrow(() -> new AssertionError("no " + name + " in " + this));
    }

    List<Event> failures() {
      return events.stream()
          .filter(event -> event.status == TestExecutionResult.Status.FAILED)
          .toList();
    }

    /** The message of the only event, which must be a failure. */
    String refusal() {
      assertThat(events).hasSize(1).isEqualTo(failures());
      return events.get(0).message();
    }

    void assertGreen() {
      assertThat(failures()).extracting(Event::thrown).isEmpty();
      assertThat(events).isNotEmpty();
    }
  }

  private final Path folder;
  private final Map<String, String> parameters = new HashMap<>();

  private TestExecutionListener other = new TestExecutionListener() {};

  Launch(Path folder) {
    this.folder = folder;
    with("retake.journals", folder.resolve(".retake").toString());
    with("retake.reports", folder.resolve("reports").toString());
  }

  Launch with(String name, String value) {
    parameters.put(name, value);
    return this;
  }

  Launch heardBy(TestExecutionListener listener) {
    other = listener;
    return this;
  }

  Ended run(Class<?> fixture) {
    return run(List.of(DiscoverySelectors.selectClass(fixture)));
  }

  Ended run(Class<?> fixture, String method) {
    Method found =
        ReflectionSupport.findMethods(
                fixture, each -> each.getName().equals(method), HierarchyTraversalMode.TOP_DOWN)
            .get(0);
    return run(List.of(DiscoverySelectors.selectMethod(fixture, found)));
  }

  /** Selects by unique id, as an IDE does and as Surefire's reruns do. */
  Ended select(List<Event> events) {
    return run(events.stream().map(event -> DiscoverySelectors.selectUniqueId(event.id)).toList());
  }

  private Ended run(List<? extends DiscoverySelector> selectors) {
    List<Event> events = Collections.synchronizedList(new ArrayList<>());
    var listener =
        new TestExecutionListener() {
          @Override
          public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            if (test.isTest() || result.getThrowable().isPresent()) {
              events.add(
                  new Event(
                      test.getDisplayName().replaceFirst("^\\[\\d+] ", ""),
                      test.getUniqueId(),
                      result.getStatus(),
                      result.getThrowable().orElse(null)));
            }
          }
        };
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(selectors)
                .configurationParameters(parameters)
                .build(),
            listener,
            other);
    return new Ended(events);
  }

  Path journals(Class<?> fixture, String method) {
    return folder.resolve(".retake").resolve(fixture.getName()).resolve(method);
  }

  Path reports(Class<?> fixture, String method) {
    return folder.resolve("reports").resolve(fixture.getName()).resolve(method);
  }

  Results results(Class<?> fixture, String method) {
    return Results.read(journals(fixture, method).resolve("run-0001"));
  }
}
