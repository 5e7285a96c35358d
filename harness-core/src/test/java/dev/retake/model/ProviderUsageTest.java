package dev.retake.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.retake.cost.Price;
import dev.retake.cost.Tokens;
import dev.retake.cost.Usage;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProviderUsageTest {
  private static Usage read(String json) {
    return ProviderUsage.read("m", LooseJson.parse(json).map());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'promptTokenCount':100,'candidatesTokenCount':50,'thoughtsTokenCount':850}",
        "{'prompt_token_count':100,'candidates_token_count':50,'thoughts_token_count':850}",
        "{'prompt_tokens':100,'completion_tokens':50,'total_tokens':1000}",
        "{'prompt_tokens':100,'completion_tokens':50,'total_tokens':1000,'completion_tokens_details':{'reasoning_tokens':850}}",
        "{'prompt_tokens':100,'completion_tokens':900,'total_tokens':1000,'completion_tokens_details':{'reasoning_tokens':850}}"
      })
  void thinkingIsCountedOnceAsOutput(String json) {
    Usage usage = read(json.replace('\'', '"')).priced(model -> Optional.of(Price.of(1, 10)));

    assertThat(usage.tokens()).isEqualTo(new Tokens(100, 0, 0, 900, 850));
    assertThat(usage.costUsd()).isEqualByComparingTo("0.0091");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"prompt_tokens":100,"completion_tokens":5,"prompt_tokens_details":{"cached_tokens":60,"cache_write_tokens":30}} | 30
          {"input_tokens":10,"output_tokens":5,"cache_read_input_tokens":60,"cache_creation_input_tokens":30}              | 30
          {"prompt_tokens":10,"completion_tokens":5,"total_tokens":105,"cache_read_input_tokens":60,"cache_creation_input_tokens":30} | 30
          {"input_tokens":100,"output_tokens":5,"input_tokens_details":{"cached_tokens":60}}                               | 0
          {"prompt_tokens":100,"completion_tokens":5,"prompt_cache_hit_tokens":60,"prompt_tokens_details":null}            | 0
          {"promptTokenCount":90,"toolUsePromptTokenCount":10,"cachedContentTokenCount":60,"candidatesTokenCount":5}       | 0
          """)
  void theCacheIsCountedOnceAsInput(String json, long written) {
    assertThat(read(json).tokens()).isEqualTo(new Tokens(100, 60, written, 5, 0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'prompt_tokens':0,'completion_tokens':0,'total_tokens':0}",
        "{'prompt_tokens':10}",
        "{'prompt_tokens':10,'completion_tokens':-1}",
        "{'prompt_tokens':10,'completion_tokens':5,'total_tokens':12}",
        "{'prompt_tokens':10,'completion_tokens':5,'prompt_tokens_details':{'cached_tokens':11}}"
      })
  void countsThatAreMissingOrDoNotAddUpAreUnknownButKept(String json) {
    Usage usage = read(json.replace('\'', '"'));

    assertThat(usage.tokens()).isNull();
    assertThat(usage.raw()).containsKey("prompt_tokens");
  }

  @Test
  void withTheUsersOwnKeyTheGatewaysFeeAndTheProvidersChargeAreAdded() {
    assertThat(
            read("{\"cost\":0.01,\"is_byok\":true,\"cost_details\":{\"upstream_inference_cost\":0.2}}")
                .costUsd())
        .isEqualByComparingTo("0.21");
    assertThat(read("{\"cost\":0.01,\"is_byok\":true}").costUsd()).isNull();
  }
}
