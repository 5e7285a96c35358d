package dev.retake.model;

import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a provider's usage object, in the shape of OpenAI, Anthropic or Gemini. */
public final class ProviderUsage {
  private ProviderUsage() {}

  /** Tokens that are missing or don't add up are unknown. The object is kept either way. */
  public static Usage read(@Nullable String model, Map<String, Object> raw) {
    LooseJson usage = new LooseJson(raw);
    return new Usage(model, tokens(usage), cost(usage), raw.isEmpty() ? null : raw);
  }

  /** The usage in a whole reply, if it has any. */
  public static Optional<Usage> inReply(@Nullable String model, String json) {
    LooseJson reply = LooseJson.parse(json);
    Map<String, Object> raw = reply.get("usage").or(reply.get("usageMetadata")).map();
    return raw.isEmpty() ? Optional.empty() : Optional.of(read(model, raw));
  }

  private static @Nullable BigDecimal cost(LooseJson usage) {
    // With the user's own provider key, OpenRouter's "cost" is only its fee.
    Optional<BigDecimal> upstream =
        usage.get("is_byok").text().equals("true")
            ? usage.get("cost_details").get("upstream_inference_cost").decimal()
            : Optional.of(BigDecimal.ZERO);
    return usage
        .get("cost")
        .decimal()
        .flatMap(cost -> upstream.map(cost::add))
        .filter(cost -> cost.signum() >= 0)
        .orElse(null);
  }

  private static @Nullable Tokens tokens(LooseJson usage) {
    try {
      LooseJson gemini = usage.get("promptTokenCount").or(usage.get("prompt_token_count"));
      Tokens tokens = gemini.present() ? gemini(usage) : openAiOrAnthropic(usage);
      // No prompt is empty: servers that don't count send zeros.
      return tokens == null || tokens.input() == 0 ? null : tokens;
    } catch (IllegalArgumentException partsExceedTheirWhole) {
      return null;
    }
  }

  private static Tokens gemini(LooseJson usage) {
    long thoughts = either(usage, "thoughtsTokenCount");
    return new Tokens(
        either(usage, "promptTokenCount") + either(usage, "toolUsePromptTokenCount"),
        either(usage, "cachedContentTokenCount"),
        0,
        either(usage, "candidatesTokenCount") + thoughts,
        thoughts);
  }

  /** Gemini's Python SDK spells the same fields with underscores. */
  private static long either(LooseJson usage, String name) {
    String underscored = name.replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
    return usage.get(name).or(usage.get(underscored)).count();
  }

  private static @Nullable Tokens openAiOrAnthropic(LooseJson usage) {
    LooseJson in = usage.get("prompt_tokens").or(usage.get("input_tokens"));
    LooseJson out = usage.get("completion_tokens").or(usage.get("output_tokens"));
    if (in.decimal().isEmpty() || out.decimal().isEmpty()) {
      return null;
    }
    LooseJson inParts = usage.get("prompt_tokens_details").or(usage.get("input_tokens_details"));
    LooseJson outParts =
        usage.get("completion_tokens_details").or(usage.get("output_tokens_details"));
    LooseJson read = usage.get("cache_read_input_tokens");
    LooseJson written = usage.get("cache_creation_input_tokens");
    long cached =
        inParts.get("cached_tokens").or(usage.get("prompt_cache_hit_tokens")).or(read).count();
    long cacheWrite = inParts.get("cache_write_tokens").or(written).count();
    long reasoning = outParts.get("reasoning_tokens").count();
    // Anthropic's own input_tokens leave the cache out.
    long input =
        in.count() + (usage.get("prompt_tokens").present() ? 0 : read.count() + written.count());
    return balanced(
        input, cached, cacheWrite, out.count(), reasoning, usage.get("total_tokens").count());
  }

  /** Finds the tokens that a server put in its total (0 if it gave none) and nowhere else. */
  public static @Nullable Tokens balanced(
      long input, long cached, long cacheWrite, long output, long reasoning, long total) {
    if (input == 0) {
      return null;
    }
    long gap = total == 0 ? 0 : total - input - output;
    try {
      if (gap == 0) {
        return new Tokens(input, cached, cacheWrite, output, reasoning);
      }
      if (gap == cached + cacheWrite && gap != reasoning) {
        return new Tokens(input + gap, cached, cacheWrite, output, reasoning);
      }
      // Gemini leaves thinking out of the output, and bills it as output.
      boolean thinking = gap > 0 && (reasoning == 0 || reasoning == gap);
      return thinking ? new Tokens(input, cached, cacheWrite, output + gap, gap) : null;
    } catch (IllegalArgumentException partsExceedTheirWhole) {
      return null;
    }
  }
}
