# Paths are relative to this file.
tasks: tasks.jsonl

# Scripted answers, so that the first run needs no model. They are the same in every arm.
# To test your own agent, put one of the other lines in place of "replay", check it with
# "retake doctor experiment.yaml", and run with a new --out folder.
agent:
  replay: answers.jsonl
  # model: {name: my-model, baseUrl: "http://127.0.0.1:8080/v1"}
  # model: {name: my-model, provider: openai, price: {input: 2, output: 8}}
  # command: [python3, agent.py]

instructions: Work the problem out, and end with "Answer:" and the number.

# Others include exact, contains, json, tool-calls, pytest and java-tests.
check: number

# Retry is the control: reflection helps only if it beats asking again.
arms: [single, retry, reflect]
limits: {rounds: 3}

# The run stops here, and can be resumed. With a price, costUsd works too.
budget: {calls: 100}
