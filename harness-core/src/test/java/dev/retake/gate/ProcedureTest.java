package dev.retake.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.retake.gate.ProcedureResult.Ending;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The decision's edges, on 50 tasks whose every result is scripted. */
class ProcedureTest {
  private static final int TASKS = 50;
  private static final int SPECIAL = 7;

  /** Every task but the special one is always solved, by both sides. */
  private static final class Script implements TrialSource {
    final List<Integer> epochsOfSpecial = new ArrayList<>();
    String candidate = "";
    boolean baselineSolves = true;
    int baselineDepth = Integer.MAX_VALUE;

    /** The special task's trials, in order: F fails, E has no score, and any after these pass. */
    Script playing(String letters) {
      candidate = letters;
      return this;
    }

    @Override
    public Optional<BitSet> candidate(BitSet tasks, int epoch) {
      var solved = (BitSet) tasks.clone();
      if (!tasks.get(SPECIAL)) {
        return Optional.of(solved);
      }
      if (!epochsOfSpecial.contains(epoch)) {
        epochsOfSpecial.add(epoch);
      }
      int trial = epochsOfSpecial.indexOf(epoch);
      char letter = trial < candidate.length() ? candidate.charAt(trial) : 'P';
      solved.set(SPECIAL, letter == 'P');
      return letter == 'E' ? Optional.empty() : Optional.of(solved);
    }

    @Override
    public boolean baselineReaches(BitSet tasks, int results) {
      return results <= baselineDepth;
    }

    @Override
    public boolean baselineSolved(int task, int index) {
      return task != SPECIAL || baselineSolves;
    }
  }

  private final Script script = new Script();
  private final BitSet mustPass = new BitSet();

  private ProcedureResult decide(Criteria criteria) {
    return Procedure.decide(criteria, TASKS, mustPass, script);
  }

  private static Criteria with(TaskBar bar, int candidates, int passes) {
    return new Criteria(0.1, 0.04, 0.05, 2, candidates, passes, bar);
  }

  @ParameterizedTest
  @CsvSource({"FFFFP, WITHIN_MARGIN", "FFFFF, TASKS_FAILED", "FFE, INCOMPLETE"})
  void reliableTaskIsBrokenOnlyByFailingEveryTry(String trials, Ending expected) {
    script.playing(trials);

    assertThat(decide(Criteria.DEFAULT).ending()).isEqualTo(expected);
  }

  @Test
  void rerunsHaveEpochsThatNoPassOrBaselineUses() {
    script.playing("FFFFF");
    decide(Criteria.DEFAULT);

    assertThat(script.epochsOfSpecial).containsExactly(1, 5_001, 5_002, 5_003, 5_004);
    assertThat(Epochs.ofBaseline(0)).isEqualTo(10_001);
  }

  @Test
  void baselineTooShallowToShowABreakPassesNothing() {
    script.playing("F").baselineDepth = Criteria.FIRST_EPOCHS - 1;

    assertThat(decide(Criteria.DEFAULT).ending()).isEqualTo(Ending.OUT_OF_BASELINE);
  }

  @ParameterizedTest
  @CsvSource({"FP, WITHIN_MARGIN", "FFP, TASKS_FAILED", "FE, INCOMPLETE"})
  void mustPassTaskGetsExactlyItsTriesWhateverTheBaselineDid(String trials, Ending expected) {
    script.playing(trials).baselineSolves = false;
    mustPass.set(SPECIAL);

    assertThat(decide(Criteria.DEFAULT).ending()).isEqualTo(expected);
  }

  @Test
  void taskWithoutAScoreDoesNotMeetItsBar() {
    script.playing("PPE");

    assertThat(decide(with(new TaskBar(3, 4), 1, 0)).ending()).isEqualTo(Ending.INCOMPLETE);
  }

  @Test
  void taskThatHasMetItsBarIsPlayedNoFurther() {
    decide(with(new TaskBar(3, 10), 1, 0));

    assertThat(script.epochsOfSpecial).containsExactly(1, 2, 3);
  }

  @ParameterizedTest
  @CsvSource({"PP, OUT_OF_PASSES", "PF, TASKS_FAILED"})
  void missedBarBlocksEvenWhenTheBetsAreUndecided(String trials, Ending expected) {
    script.playing(trials);

    assertThat(decide(with(new TaskBar(2, 2), 1_000, 1)).ending()).isEqualTo(expected);
  }

  @Test
  void noiseIsTheUnbiasedVarianceOfATrial() {
    assertThat(Criteria.noise(IntStream.of(4, 8))).isCloseTo(1.0 / 7, within(1e-12));
  }
}
