# Copy to .github/workflows/canary.yml. It expects tools/retake.jar, evals/canary.yaml and a
# committed baseline in evals/baseline.
name: Canary gate

on: pull_request

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17

      # With the folder restored, "Re-run jobs" resumes the gate or repeats its verdict.
      - uses: actions/cache/restore@v4
        with:
          path: gate-out
          key: gate-${{ github.sha }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: gate-${{ github.sha }}-

      - name: Judge the change
        env:
          MODEL_API_KEY: ${{ secrets.MODEL_API_KEY }}
        run: java -jar tools/retake.jar gate evals/canary.yaml --baseline evals/baseline --out gate-out

      - uses: actions/cache/save@v4
        if: always()
        with:
          path: gate-out
          key: gate-${{ github.sha }}-${{ github.run_id }}-${{ github.run_attempt }}

      # Only the verdict is published: the journal and reports quote the canaries.
      - name: Show the verdict
        if: always() && hashFiles('gate-out/gate.md') != ''
        run: cat gate-out/gate.md >> "$GITHUB_STEP_SUMMARY"
