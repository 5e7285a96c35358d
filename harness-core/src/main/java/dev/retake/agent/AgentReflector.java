package dev.retake.agent;

import dev.retake.cost.Usage;
import dev.retake.input.Json;
import dev.retake.input.Text;
import java.util.Optional;

/** Asks an agent for a reflection, and once more if the reply is unusable. */
record AgentReflector(Agent agent) implements Reflector, Described {
  private static final String SCHEMA =
      """
      {"type":"object","additionalProperties":false,\
      "required":["root_cause","concrete_fix","keep_content"],"properties":{\
      "root_cause":{"type":"string"},"concrete_fix":{"type":"string"},\
      "keep_content":{"type":"string"}}}\
      """;
  private static final String REMINDER =
      "\n\nYour last reply could not be read. Reply with the JSON object alone.";

  @Override
  public Reflection reflect(Request request) throws Exception {
    Request ask = request.withReplySchema(SCHEMA);
    Answer reply = request.step().once("reflection", Answer.class, () -> ask(ask));
    Optional<Reflection> first = read(reply);
    if (first.isPresent()) {
      return first.get();
    }
    Answer second = ask(ask.withPrompt(ask.prompt() + REMINDER));
    return read(second)
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "two replies held no reflection; the last was: "
                        + Text.head(second.text(), 200)));
  }

  private Answer ask(Request request) throws Exception {
    int before = request.step().usage().size();
    Answer reply = agent.answer(request);
    if (request.step().usage().size() == before) {
      request.step().record(Usage.UNKNOWN);
    }
    return reply;
  }

  private static Optional<Reflection> read(Answer reply) {
    return Json.objectsIn(reply.text()).stream()
        .flatMap(json -> Reflection.from(json).stream())
        .reduce((earlier, later) -> later);
  }

  @Override
  public Description description() {
    return Description.of(agent).times(2);
  }
}
