package dev.retake.sets.repair;

import dev.retake.agent.History;
import dev.retake.agent.Request;
import dev.retake.agent.Role;
import dev.retake.agent.Step;
import dev.retake.task.TrialId;
import java.nio.file.Path;

/** Requests about one faulty method, which belongs to no bundled set. */
final class Requests {
  static final String INPUT =
      """
      Add up the values above 5.

      ```java
      class Solution {
        static int sum(int[] values) {
          int total = 0;
          for (int i = 0; i <= values.length; i++) {
            if (values[i] > 5) {
              total += values[i];
            }
          }
          return total;
        }
      }
      ```
      """;
  static final String OUT_OF_BOUNDS =
      "Failed case sum([6]): threw java.lang.ArrayIndexOutOfBoundsException: Index 1 out of bounds"
          + " for length 1 on line 5 of the answer";

  private Requests() {}

  static Request of(History history) {
    return of(INPUT, new TrialId("sum", "reflect", 1), 2, history);
  }

  static Request of(String input, TrialId trial, int round, History history) {
    var step = new Step(trial, round, Role.AGENT, () -> Path.of("unused"), usage -> {});
    return new Request(step, "", input, input, history, null);
  }
}
