// What the other scripts share. Text only ever enters the page as text nodes.

const byId = (id) => document.getElementById(id);
const embedded = (id) => JSON.parse(byId(id).textContent);
const report = embedded("report-data");

function el(tag, attributes, ...children) {
  const node = document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => node.setAttribute(name, value));
  children.flat(Infinity).forEach((child) => child && node.append(child));
  return node;
}

const pill = (kind, text) => el("span", { class: "pill", "data-kind": kind }, text);

// In the order of TrialStatus.java.
const STATUSES = [
  { name: "unsolved", mark: "✗", kind: "bad" },
  { name: "solved", mark: "✓", kind: "good" },
  { name: "error", mark: "!", kind: "open" },
  { name: "unfinished", mark: "…", kind: "plain" },
];
const [UNSOLVED, SOLVED] = [0, 1];

const numbers = (options) => new Intl.NumberFormat("en-US", options).format;
const UNITS = {
  whole: numbers({ maximumFractionDigits: 0 }),
  decimal: numbers({ maximumFractionDigits: 2 }),
  rate: numbers({ style: "percent", maximumFractionDigits: 1 }),
  usd: numbers({ style: "currency", currency: "USD", maximumSignificantDigits: 3 }),
};
const counted = (count, noun) => `${UNITS.whole(count)} ${noun}${count === 1 ? "" : "s"}`;
