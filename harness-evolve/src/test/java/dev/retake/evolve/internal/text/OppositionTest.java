package dev.retake.evolve.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OppositionTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "true|Always round amounts to two decimals.|Never round the amounts in invoices.",
        "true|Guess when unsure.|Do not guess.",
        "true|Use tabs, not spaces.|Use spaces instead of tabs.",
        "true|Include the unit.|Omit the unit.",
        "true|Include the unit.|Leave out the unit.",
        "true|Indent with tabs.|Indent with spaces rather than tabs.",
        "false|State the unit.|Not only state the unit.",
        "true|Run the tests before committing.|Run the tests after committing.",
        "true|Sort results in ascending order.|Sort results in descending order.",
        "true|回答时写明单位。|不要写明单位。",
        "false|Don't forget to state the unit.|State the unit.",
        "false|Never commit without testing.|Test each change.",
        "false|Never reveal passwords.|State the unit.",
        "false|Never round amounts.|Do not round amounts in invoices.",
        "false|When the code does not compile, read the error.|Compile the code.",
        "false|If the list is empty, return zero.|If the list is not empty, never return zero.",
        "false|分别列出不同的单位。|列出单位。"
      })
  void sameTopicAndOppositeSense(boolean opposed, String one, String other) {
    assertThat(Opposition.between(one, other)).isEqualTo(opposed);
    assertThat(Opposition.between(other, one)).isEqualTo(opposed);
  }
}
