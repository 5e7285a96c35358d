# Add to .gitlab-ci.yml. It expects tools/retake.jar, evals/canary.yaml, a committed baseline in
# evals/baseline, and the model's key in a masked CI/CD variable.
canary-gate:
  image: eclipse-temurin:17-jdk
  timeout: 1h
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  # With the folder restored, a retry resumes the gate or repeats its verdict.
  cache:
    key: gate-$CI_COMMIT_SHA
    paths: [gate-out]
    when: always
  script:
    - java -jar tools/retake.jar gate evals/canary.yaml --baseline evals/baseline --out gate-out
  # Only the verdict is published: the journal and reports quote the canaries.
  artifacts:
    when: always
    paths: [gate-out/gate.md]
    reports:
      junit: gate-out/gate.xml
