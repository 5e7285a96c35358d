package dev.retake.model;

import java.util.Collections;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A parameter that Retake adds by itself, and so may leave out if a model rejects it. */
enum ExtraParameter {
  LOW_TEMPERATURE("(?i)temperature"),
  REPLY_SCHEMA("(?i)response_format|schema|structured|grammar");

  private final String mention;

  ExtraParameter(String mention) {
    this.mention = mention;
  }

  /** Those of the extras sent that an error names, or else the likeliest. */
  static Set<ExtraParameter> blamed(Set<ExtraParameter> sent, ProviderError error) {
    Set<ExtraParameter> named =
        sent.stream()
            .filter(e -> error.says(Pattern.compile(e.mention)))
            .collect(Collectors.toSet());
    return named.isEmpty() ? Set.of(Collections.max(sent)) : named;
  }
}
