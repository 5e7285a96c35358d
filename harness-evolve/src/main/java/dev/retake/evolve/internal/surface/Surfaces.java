package dev.retake.evolve.internal.surface;

import dev.retake.evolve.Tier;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files that the agent reads, each named relative to the harness's folder. Null is unset.
 *
 * @param instructions holds the managed block (tier 4)
 * @param notes the local notes file (tier 3)
 * @param rules rules and agent files (tier 5)
 * @param parameters holds the values of the registered parameters (tier 4)
 */
public record Surfaces(
    String instructions,
    @Nullable String notes,
    List<String> rules,
    @Nullable String parameters,
    List<Parameter> registered) {
  public Surfaces {
    rules = List.copyOf(rules);
    registered = List.copyOf(registered);
  }

  /** The files of a tier. The first is where its lessons go unless another is named. */
  public List<String> of(Tier tier) {
    return switch (tier) {
      case MEMORY -> List.of();
      case NOTES -> Stream.ofNullable(notes).toList();
      case BLOCK -> List.of(instructions);
      case RULES -> rules;
    };
  }

  public List<String> all() {
    return Stream.of(
            List.of(instructions), rules, of(Tier.NOTES), Stream.ofNullable(parameters).toList())
        .flatMap(List::stream)
        .toList();
  }

  public Optional<Parameter> parameter(String name) {
    return registered.stream().filter(each -> each.name().equals(name)).findFirst();
  }
}
