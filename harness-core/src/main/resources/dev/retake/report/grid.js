// The table of tasks by arms, and its filters. HtmlGrid.java writes what this reads.

const FIRST_ROWS = 25;
const MORE_ROWS = 100;
const FIRST_CHIPS = 24;
const naturally = new Intl.Collator("en", { numeric: true }).compare;

const tasks = embedded("grid-data").map(([name, tags, cells]) => {
  const trials = [];
  for (let i = 0; i < cells.length; i += 6) {
    const [arm, epoch, status, rounds, cause, transcript] = cells.slice(i, i + 6);
    trials.push({ arm, epoch, status, rounds, cause, transcript });
  }
  return { name, tags, trials };
}).sort((a, b) => naturally(a.name, b.name));

const inArm = (task, arm) => task.trials.filter((trial) => trial.arm === arm);
const isScored = (trial) => trial.status <= SOLVED;

// Whether a pair counts a task as "gained" or "lost": as the figures do, on the epochs that both arms have.
function changed(pair, kind) {
  if (pair[kind]) {
    const named = new Set(pair[kind]);
    return (task) => named.has(task.name);
  }
  const arms = [pair.arm, pair.against].map((name) => report.arms.findIndex((arm) => arm.name === name));
  const epochs = Math.min(...arms.map((arm) => report.arms[arm].epochs));
  return (task) => {
    const [own, other] = arms.map((arm) => {
      const scored = inArm(task, arm).filter((trial) => isScored(trial) && trial.epoch <= epochs);
      return scored.length < epochs ? NaN : scored.filter((trial) => trial.status === SOLVED).length;
    });
    return kind === "gained" ? own > other : own < other;
  };
}

const SHOWN = {
  all: () => true,
  unsolved: (task) => task.trials.some((trial) => trial.status === UNSOLVED),
  error: (task) => !task.trials.every(isScored),
  flaky: (task) => report.arms.some((_, arm) => new Set(inArm(task, arm).filter(isScored).map((trial) => trial.status)).size > 1),
};

function chip(task, trial) {
  const status = STATUSES[trial.status];
  const arm = report.arms[trial.arm].name;
  const label = `${task.name}, ${arm}, epoch ${trial.epoch}: ${status.name}, ${counted(trial.rounds, "round")}`;
  const button = el("button", { type: "button", class: "chip", "data-kind": status.kind, "aria-label": label, title: label }, `${status.mark} ${trial.rounds}`);
  button.onclick = () => trial.transcript >= 0
    ? openTranscript(trial.transcript)
    : showTrial({ ...trial, task: task.name, arm }, counted(trial.rounds, "round"),
        el("p", { class: "card" }, "To keep this page small, this trial's rounds are only in the journal."));
  return button;
}

function cell(task, arm) {
  const trials = inArm(task, arm).sort((a, b) => a.epoch - b.epoch);
  const node = el("td", {}, trials.slice(0, FIRST_CHIPS).map((trial) => chip(task, trial)));
  if (trials.length > FIRST_CHIPS) {
    const more = node.appendChild(el("button", { type: "button", class: "link" }, `${trials.length - FIRST_CHIPS} more`));
    more.onclick = () => {
      const chips = trials.slice(FIRST_CHIPS).map((trial) => chip(task, trial));
      more.replaceWith(...chips);
      chips[0].focus();
    };
  }
  return node;
}

const row = (task) => el("tr", {},
  el("td", {}, el("span", {}, task.name), task.tags.length > 0 && el("small", {}, task.tags.join(", "))),
  report.arms.map((_, arm) => cell(task, arm)));

const gridBody = byId("grid").tBodies[0];
const controls = Object.fromEntries(["search", "show", "pair", "tag", "cause"].map((id) => [id, byId(id)]));
let matching = [];

function showMore(count) {
  gridBody.append(...matching.slice(gridBody.rows.length, gridBody.rows.length + count).map(row));
  const shown = gridBody.rows.length;
  byId("more").hidden = shown === matching.length;
  byId("count").textContent = counted(matching.length, "task")
    + (matching.length < tasks.length ? ` of ${UNITS.whole(tasks.length)}` : "")
    + (shown < matching.length ? `; the first ${UNITS.whole(shown)} are shown` : "");
}

function filter() {
  const { search, show, pair, tag, cause } = controls;
  const words = search.value.trim().toLowerCase();
  const shown = SHOWN[show.value] ?? changed(report.pairs[pair.value], show.value);
  pair.parentNode.hidden = show.value in SHOWN;
  matching = tasks.filter((task) => shown(task)
    && (!words || [task.name, ...task.tags].some((text) => text.toLowerCase().includes(words)))
    && (!tag.value || task.tags.includes(tag.value))
    && (!cause.value || task.trials.some((trial) => trial.cause === Number(cause.value))));
  gridBody.replaceChildren();
  showMore(FIRST_ROWS);
}

// A button elsewhere on the page sets one filter alone, and leads to the grid.
function leadToGrid(name) {
  document.querySelectorAll(`[data-${name}]`).forEach((button) => {
    button.onclick = () => {
      Object.entries({ search: "", show: "all", tag: "", cause: "", [name]: button.dataset[name] })
        .forEach(([id, value]) => (controls[id].value = value));
      filter();
      byId("tasks").scrollIntoView();
      controls[name].focus({ preventScroll: true });
    };
  });
}

report.pairs.forEach((pair, i) => controls.pair.add(new Option(pair.name, i)));
document.querySelectorAll("[data-tag]").forEach(({ dataset }) => controls.tag.add(new Option(dataset.tag, dataset.tag)));
[controls.tag, controls.cause].forEach((select) => (select.parentNode.hidden = select.length === 1));
[...controls.show.options].forEach((option) => (option.disabled = !(option.value in SHOWN) && report.pairs.length === 0));
Object.values(controls).forEach((control) => (control[control.options ? "onchange" : "oninput"] = filter));
byId("more").onclick = () => showMore(MORE_ROWS);
["tag", "cause"].forEach(leadToGrid);
filter();
