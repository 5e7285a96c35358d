package dev.retake.report;

/**
 * A conclusion, in the parts that a page sets differently.
 *
 * @param run empty unless each of several runs has its own
 * @param grounds what follows the claim and a colon; may be empty
 */
record Headline(String run, Tone tone, String claim, String grounds) {
  static Headline of(GateReport gate) {
    Tone tone =
        switch (gate.verdict()) {
          case PASS -> Tone.GOOD;
          case BLOCK -> Tone.BAD;
          case INCONCLUSIVE -> Tone.OPEN;
        };
    return new Headline("", tone, gate.verdict() + " (arm " + gate.arm() + ")", gate.reason());
  }

  Headline inRun(String name) {
    return new Headline(name, tone, claim, grounds);
  }

  @Override
  public String toString() {
    return Figures.plain(
        (run.isEmpty() ? "" : run + ": ") + claim + (grounds.isEmpty() ? "" : ": " + grounds));
  }
}
