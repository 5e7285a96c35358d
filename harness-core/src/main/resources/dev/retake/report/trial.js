// One trial, round by round. HtmlTranscripts.java writes what this reads.

const SHORT_PROMPT = 400;
const dialog = byId("trial");
let transcripts; // Parsed on first use, so that a large report opens sooner.

const pooled = (number) => transcripts.texts[number];
const passage = (title, text) => text && [el("h4", {}, title), el("pre", {}, text)];
const folded = (title, text, open) => text && el("details", open ? { open: "" } : {}, el("summary", {}, title), el("pre", {}, text));

function verdictOf(result) {
  if (result.passed === undefined) return pill("open", "not scored");
  if (result.passed) return pill("good", "passed");
  return pill("bad", result.score ? `failed, score ${UNITS.decimal(result.score)}` : "failed");
}

const checkView = (result) => [
  passage("Feedback", pooled(result.feedback)),
  folded("The check's reasoning", pooled(result.reasoning)),
];

function usageOf(round) {
  return [
    round.in === undefined ? "tokens unknown" : `${UNITS.whole(round.in)} tokens in, ${UNITS.whole(round.out)} out`,
    round.usd && UNITS.usd(round.usd),
    round.ms !== undefined && (round.ms < 1000 ? `${round.ms} ms` : `${UNITS.decimal(round.ms / 1000)} s`),
  ].filter(Boolean).join(" · ");
}

function reflectionView(round) {
  const parts = [["Root cause", round.cause], ["Fix", round.fix], ["Keep", round.keep]].filter(([, text]) => text !== undefined);
  return parts.length > 0 && [
    el("h4", {}, `Reflection on round ${round.n - 1}`),
    el("dl", { class: "reflection" }, parts.map(([name, text]) => [el("dt", {}, name), el("dd", {}, pooled(text))])),
  ];
}

function answerView(round, earlier) {
  const [answer, last] = [pooled(round.answer), pooled(earlier?.answer)];
  if (answer === undefined) return [];
  if (last === undefined) return passage("Answer", answer || "(empty)");
  return [
    el("h4", {}, answer === last ? `Answer: the same as in round ${earlier.n}` : `Answer, as changed from round ${earlier.n}`),
    answer !== last && diffView(last, answer),
    folded("The whole answer", answer),
  ];
}

function roundView(round, earlier, trial) {
  return [
    earlier && earlier.n < round.n - 1 && el("p", { class: "card muted" }, `Rounds ${earlier.n + 1} to ${round.n - 1} are in the journal.`),
    el("section", { class: "card round" },
      el("h3", {}, `Round ${round.n}`, verdictOf(round),
        trial.rounds.length > 1 && trial.submitted === round.n && pill("plain", "submitted"),
        el("span", { class: "muted" }, usageOf(round))),
      reflectionView(round),
      passage("No usable reflection", pooled(round.unreflected)),
      folded("What the agent saw", pooled(round.prompt), !earlier && pooled(round.prompt)?.length < SHORT_PROMPT),
      answerView(round, earlier),
      passage("The agent threw", pooled(round.thrown)),
      checkView(round)),
  ];
}

function showTrial({ task, arm, epoch, status }, ending, content) {
  const close = el("button", { type: "button", autofocus: "" }, "Close");
  close.onclick = () => dialog.close();
  dialog.replaceChildren(el("div", {},
    el("header", {},
      el("div", {},
        el("h2", { id: "trial-title" }, task, " ", pill(STATUSES[status].kind, STATUSES[status].name)),
        el("p", { class: "muted" }, `${arm} · epoch ${epoch} · ${ending}`)),
      close),
    content));
  dialog.showModal();
  dialog.scrollTop = 0;
}

function openTranscript(number) {
  transcripts ??= embedded("transcript-data");
  const trial = transcripts.trials[number];
  showTrial({ ...trial, arm: pooled(trial.arm) }, `stopped: ${pooled(trial.stop)}`, [
    trial.rounds.map((round, i) => roundView(round, trial.rounds[i - 1], trial)),
    trial.final && el("section", { class: "card" }, el("h3", {}, "Final check", verdictOf(trial.final)), checkView(trial.final)),
  ]);
}

dialog.onclick = (event) => event.target === dialog && event.offsetX < 0 && dialog.close();
document.querySelectorAll("[data-transcript]").forEach((button) => {
  button.onclick = () => openTranscript(button.dataset.transcript);
});
