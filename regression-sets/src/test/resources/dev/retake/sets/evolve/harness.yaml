# The example gives the experiment and the canary set in code.
arm: feedback
surfaces:
  instructions: AGENTS.md
  notes: AGENTS.local.md
zones:
  evolvable: [AGENTS.md]
  learned: [AGENTS.local.md]
proposers: [repair-search]
gain: {metric: success, epochs: 4}
limits: {bulletsPerPromotion: 20}
