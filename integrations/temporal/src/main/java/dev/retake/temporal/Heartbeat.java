package dev.retake.temporal;

import com.google.protobuf.ByteString;
import io.grpc.StatusRuntimeException;
import io.temporal.activity.ActivityInfo;
import io.temporal.api.workflowservice.v1.RecordActivityTaskHeartbeatRequest;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowClientOptions;

/**
 * Hands a job's work to the server, and waits until it is there. The SDK's own heartbeat sends in
 * the background, so a killed worker would lose calls that had already ended.
 */
record Heartbeat(WorkflowClient client, ActivityInfo activity) {
  /** False if the job is no longer wanted, or the server can't be told of what it buys. */
  boolean send(Work work) {
    WorkflowClientOptions options = client.getOptions();
    var request =
        RecordActivityTaskHeartbeatRequest.newBuilder()
            .setNamespace(options.getNamespace())
            .setIdentity(options.getIdentity())
            .setTaskToken(ByteString.copyFrom(activity.getTaskToken()))
            .setDetails(options.getDataConverter().toPayloads(work).orElseThrow());
    try {
      return !client
          .getWorkflowServiceStubs()
          .blockingStub()
          .recordActivityTaskHeartbeat(request.build())
          .getCancelRequested();
    } catch (StatusRuntimeException e) {
      return false;
    }
  }
}
