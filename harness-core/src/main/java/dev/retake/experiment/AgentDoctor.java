package dev.retake.experiment;

import static dev.retake.experiment.Diagnosis.Level.NOTE;
import static dev.retake.experiment.Diagnosis.Level.OK;
import static dev.retake.experiment.Diagnosis.Level.PROBLEM;
import static java.util.stream.Collectors.joining;

import dev.retake.cost.Endpoint;
import dev.retake.cost.Price;
import dev.retake.cost.Prices;
import dev.retake.input.BadInputException;
import dev.retake.input.Fields;
import dev.retake.input.Secrets;
import dev.retake.input.Text;
import dev.retake.model.Model;
import dev.retake.model.ModelProbe;
import dev.retake.model.ModelProbe.Listing;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Examines the agents, reflectors and judges that an experiment file names. */
final class AgentDoctor {
  private static final int NAMES_SHOWN = 5;

  private AgentDoctor() {}

  static List<Diagnosis> examine(Fields file, Prices prices) throws InterruptedException {
    List<Diagnosis> found = new ArrayList<>();
    for (Fields agent : agents(file)) {
      if (agent.has("recording")) {
        found.add(new Diagnosis(NOTE, agent.where(), "not tried, as it has a recording."));
      } else if (agent.has("model")) {
        Fields settings = agent.section("model", "name");
        Model model = Model.from(settings);
        found.add(server(model, settings.text("name")));
        found.add(price(ModelProbe.endpoint(model), prices));
      } else if (agent.has("http") || agent.has("command")) {
        found.add(
            new Diagnosis(
                NOTE,
                agent.where(),
                "not tried, as any request to a command or service may cost money."));
      }
    }
    return found.stream().distinct().toList();
  }

  private static List<Fields> agents(Fields file) {
    Stream<Fields> players =
        Stream.concat(Stream.of(file), file.sections("arms", "name").stream())
            .flatMap(owner -> Stream.of(owner.section("agent"), owner.section("reflector")));
    Stream<Fields> judges =
        Stream.of("check", "finalCheck").flatMap(key -> judges(file.section(key, "type")));
    return Stream.concat(players, judges).toList();
  }

  private static Stream<Fields> judges(Fields check) {
    return check.text("type", "").equals("judge")
        ? Stream.of(check)
        : check.sections("checks", "type").stream().flatMap(AgentDoctor::judges);
  }

  private static Diagnosis server(Model model, String name) throws InterruptedException {
    try {
      return judge(model.toString(), name, ModelProbe.list(model));
    } catch (BadInputException e) {
      return new Diagnosis(PROBLEM, model.toString(), String.valueOf(e.getMessage()));
    } catch (IOException e) {
      return new Diagnosis(
          PROBLEM,
          model.toString(),
          "no reply (" + e + "). Start the server, or correct the baseUrl.");
    }
  }

  private static Diagnosis judge(String subject, String name, Listing listing) {
    int status = listing.status();
    if (status == 401) {
      return new Diagnosis(
          PROBLEM,
          subject,
          "the server answered 401. Name a variable with a valid key in apiKeyEnv.");
    }
    if (status / 100 == 3) {
      return new Diagnosis(
          PROBLEM,
          subject,
          "the server redirects, and Retake doesn't follow. Give the final address as baseUrl.");
    }
    // A server that chats may still have no list, hide it from this key, or take other names.
    if (listing.models().isEmpty()) {
      return new Diagnosis(
          NOTE,
          subject,
          "the server answered "
              + status
              + " with no list of models, so the name and key are unconfirmed. Check the baseUrl,"
              + " which often ends in /v1.");
    }
    if (!listing.models().contains(name)) {
      String some =
          listing.models().stream()
              .limit(NAMES_SHOWN)
              .map(each -> Text.head(Secrets.redact(each), 80))
              .collect(joining(", "));
      return new Diagnosis(
          NOTE,
          subject,
          "the server doesn't list \""
              + name
              + "\". Unless that is an alias, use a name that it lists, such as "
              + some
              + ".");
    }
    return new Diagnosis(OK, subject, "the server lists this model.");
  }

  private static Diagnosis price(Endpoint endpoint, Prices prices) {
    String subject = "price of " + endpoint.model();
    Optional<Price> price = Preflight.price(endpoint, prices);
    if (price.isPresent()) {
      return new Diagnosis(
          OK,
          subject,
          "$%s for a million input tokens, and $%s for output."
              .formatted(plain(price.get().input()), plain(price.get().output())));
    }
    return endpoint.reportsCost()
        ? new Diagnosis(OK, subject, "each reply states its cost.")
        : new Diagnosis(
            NOTE,
            subject,
            "none, so costs will be unknown. Give the model \"price: {input: ..., output: ...}\" in"
                + " US dollars per million tokens.");
  }

  private static String plain(BigDecimal rate) {
    return rate.stripTrailingZeros().toPlainString();
  }
}
