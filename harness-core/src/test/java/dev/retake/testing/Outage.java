package dev.retake.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.retake.agent.Agent;
import dev.retake.agent.InfrastructureException;
import dev.retake.agent.InfrastructureException.Kind;
import dev.retake.agent.Request;

/** What a provider can do wrong, and how every adapter must classify it. */
public enum Outage {
  RATE_LIMIT(Kind.RATE_LIMIT),
  SPENT_QUOTA(Kind.FATAL),
  WRONG_KEY(Kind.FATAL),
  DOWN(Kind.TRANSIENT),
  DROPPED(Kind.TRANSIENT),
  BROKEN_JSON(Kind.TRANSIENT),
  ERROR_IN_A_200(Kind.TRANSIENT);

  private final Kind kind;

  Outage(Kind kind) {
    this.kind = kind;
  }

  public MockReply reply() {
    return switch (this) {
      case RATE_LIMIT -> MockReply.rateLimited();
      case SPENT_QUOTA -> MockReply.error(429, "insufficient_quota", "Pay.");
      case WRONG_KEY -> MockReply.error(401, "auth", "Wrong key.");
      case DOWN -> MockReply.of(503, "Down.");
      case DROPPED -> MockReply.dropped();
      case BROKEN_JSON -> MockReply.of(200, "{\"choi");
      case ERROR_IN_A_200 -> MockReply.of(200, "{\"error\":{\"code\":502}}");
    };
  }

  public void assertReportedBy(Agent agent) {
    assertThatThrownBy(() -> agent.answer(Request.of("2+2?")))
        .isInstanceOfSatisfying(
            InfrastructureException.class, e -> assertThat(e.kind()).isEqualTo(kind));
  }
}
