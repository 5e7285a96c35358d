package dev.retake.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.retake.input.Text;
import java.io.ByteArrayOutputStream;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * What a service or command wrote.
 *
 * @param cut whether it wrote more than {@link #MAX_BYTES}, so that this is only the start
 */
record CappedText(String text, boolean cut) {
  static final int MAX_BYTES = 8 << 20;

  static CappedText of(ByteArrayOutputStream bytes) {
    String text = bytes.toString(UTF_8);
    return bytes.size() > MAX_BYTES
        ? new CappedText(Text.head(text, 10_000), true)
        : new CappedText(text, false);
  }

  /** Gathers an HTTP body, and closes the connection at the cap or the deadline. */
  static final class Collector implements HttpResponse.BodySubscriber<CappedText> {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final CompletableFuture<CappedText> body = new CompletableFuture<>();
    private final long nanosLeft;
    private Flow.@Nullable Subscription source;

    Collector(long nanosLeft) {
      this.nanosLeft = nanosLeft;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The caller sees the failure through getBody.
    public void onSubscribe(Flow.Subscription subscription) {
      source = subscription;
      body.orTimeout(nanosLeft, TimeUnit.NANOSECONDS)
          .exceptionally(
              failure -> {
                subscription.cancel();
                return new CappedText("", false);
              });
      subscription.request(Long.MAX_VALUE);
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
      for (ByteBuffer buffer : buffers) {
        byte[] part = new byte[buffer.remaining()];
        buffer.get(part);
        bytes.writeBytes(part);
      }
      if (bytes.size() > MAX_BYTES) {
        onComplete();
        requireNonNull(source).cancel();
      }
    }

    @Override
    public void onError(Throwable failure) {
      body.completeExceptionally(failure);
    }

    @Override
    public void onComplete() {
      body.complete(of(bytes));
    }

    @Override
    public CompletionStage<CappedText> getBody() {
      return body;
    }
  }
}
