package dev.retake.temporal;

import dev.retake.cli.Retake;
import dev.retake.experiment.Dispatcher;
import dev.retake.experiment.Dispatcher.Batch;
import dev.retake.input.BadInputException;
import io.grpc.StatusRuntimeException;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowClientOptions;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * The entry point of retake-temporal.jar: retake's own commands, with their trials sent to workers.
 */
@Command(
    name = "retake-temporal",
    description =
        "Runs experiments and gates on the workers of a Temporal server. The exit codes are"
            + " retake's.",
    subcommands = WorkerCommand.class)
public final class RetakeTemporal implements Dispatcher, AutoCloseable {
  private static final int CONNECT_SECONDS = 20;

  @Option(
      names = "--address",
      paramLabel = "HOST:PORT",
      scope = ScopeType.INHERIT,
      description = "The Temporal server; by default 127.0.0.1:7233.")
  String address = "127.0.0.1:7233";

  @Option(
      names = "--namespace",
      paramLabel = "NAME",
      scope = ScopeType.INHERIT,
      description = "Its namespace; by default \"default\".")
  String namespace = "default";

  @Option(
      names = "--queue",
      paramLabel = "NAME",
      scope = ScopeType.INHERIT,
      description = "The task queue of this experiment's workers; by default \"retake\".")
  String queue = "retake";

  @Option(
      names = "--lost-after",
      paramLabel = "SECONDS",
      scope = ScopeType.INHERIT,
      description = "How long a run waits for a silent worker; by default 30.")
  int lostAfter = 30;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  private final Map<String, WorkflowHost> hosts = new HashMap<>();
  private @Nullable WorkflowClient client;

  RetakeTemporal() {}

  public static void main(String[] args) {
    Retake.run(Retake.commandLine(new RetakeTemporal()), args);
  }

  @Override
  public synchronized void play(Batch batch) {
    if (lostAfter < 1) {
      throw new BadInputException("--lost-after must be at least 1, but was " + lostAfter + ".");
    }
    BatchSettings settings = BatchSettings.of(batch, queue, lostAfter);
    hosts
        .computeIfAbsent(
            WorkflowHost.workflowId(batch.folder()), id -> new WorkflowHost(client(), id))
        .play(batch, settings);
  }

  synchronized WorkflowClient client() {
    if (client == null) {
      client =
          WorkflowClient.newInstance(
              connect(), WorkflowClientOptions.newBuilder().setNamespace(namespace).build());
    }
    return client;
  }

  private WorkflowServiceStubs connect() {
    if (queue.isBlank() || !address.matches("[^\\s/]+:\\d{1,5}")) {
      throw new BadInputException(
          queue.isBlank()
              ? "--queue must not be empty."
              : "--address is written as HOST:PORT, but was \"" + address + "\".");
    }
    var options = WorkflowServiceStubsOptions.newBuilder().setTarget(address);
    String key = System.getenv("TEMPORAL_API_KEY");
    if (key != null && !key.isBlank()) {
      options.addApiKey(() -> key).setEnableHttps(true);
    }
    var service = WorkflowServiceStubs.newServiceStubs(options.build());
    try {
      service
          .blockingStub()
          .withDeadlineAfter(CONNECT_SECONDS, TimeUnit.SECONDS)
          .describeNamespace(DescribeNamespaceRequest.newBuilder().setNamespace(namespace).build());
      return service;
    } catch (StatusRuntimeException e) {
      service.shutdownNow();
      throw new UncheckedIOException(
          "The namespace \"%s\" at %s can't be used (%s). Start the Temporal server, or set --address and --namespace."
              .formatted(namespace, address, e.getMessage()),
          new IOException(e));
    }
  }

  @Override
  public synchronized void close() {
    hosts.values().forEach(WorkflowHost::close);
    if (client != null) {
      client.getWorkflowServiceStubs().shutdownNow();
    }
  }
}
