package dev.retake.temporal;

import dev.retake.journal.RoundCodec;
import dev.retake.trial.Round;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowOptions;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.UUID;

/**
 * Packs and opens parcels. What is too long for the run's workflow is parked, piece by piece, as
 * the input of workflows that no one runs: the server keeps it for the namespace's retention
 * period, so workers and client need no other storage in common.
 */
final class Parcels {
  private static final int PIECE_BYTES = 500_000;
  private static final String TYPE = "RetakeParcel";

  private final WorkflowClient client;
  private final int inlineBytes;

  Parcels(WorkflowClient client, int inlineBytes) {
    this.client = client;
    this.inlineBytes = inlineBytes;
  }

  /** Packs that keep, together, to the room of one of these. */
  Parcels sharedBy(int packs) {
    return new Parcels(client, inlineBytes / packs);
  }

  Parcel pack(byte[] content) {
    return append(Parcel.EMPTY, content);
  }

  /** What is parked already isn't sent again. */
  Parcel append(Parcel parcel, byte[] more) {
    byte[] tail = Base64.getDecoder().decode(parcel.tail());
    byte[] rest = ByteBuffer.allocate(tail.length + more.length).put(tail).put(more).array();
    if (rest.length <= inlineBytes) {
      return new Parcel(parcel.parked(), Base64.getEncoder().encodeToString(rest));
    }
    List<String> parked = new ArrayList<>(parcel.parked());
    for (int from = 0; from < rest.length; from += PIECE_BYTES) {
      parked.add(park(Arrays.copyOfRange(rest, from, Math.min(rest.length, from + PIECE_BYTES))));
    }
    return new Parcel(List.copyOf(parked), "");
  }

  byte[] open(Parcel parcel) {
    var content = new ByteArrayOutputStream();
    parcel.parked().forEach(id -> content.writeBytes(fetch(id)));
    content.writeBytes(Base64.getDecoder().decode(parcel.tail()));
    return content.toByteArray();
  }

  List<Round> rounds(Parcel parcel) {
    return RoundCodec.decode(open(parcel));
  }

  private String park(byte[] piece) {
    String id = "parcel-" + UUID.randomUUID();
    var options =
        WorkflowOptions.newBuilder()
            .setWorkflowId(id)
            .setTaskQueue(TYPE)
            .setWorkflowExecutionTimeout(Duration.ofSeconds(1));
    client.newUntypedWorkflowStub(TYPE, options.build()).start((Object) piece);
    return id;
  }

  private byte[] fetch(String id) {
    HistoryEvent start = client.streamHistory(id).findFirst().orElseThrow();
    return start
        .getWorkflowExecutionStartedEventAttributes()
        .getInput()
        .getPayloads(0)
        .getData()
        .toByteArray();
  }
}
