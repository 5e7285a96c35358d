// Draws each Chart.java with uPlot, and offers its numbers as a table.

const CHART_HEIGHT = 250;
const AXIS_FONT = `12px ${getComputedStyle(document.body).fontFamily}`;
const WHOLE_STEPS = Array.from({ length: 12 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** power)).flat();
const compact = numbers({ notation: "compact", maximumFractionDigits: 2 });
const paint = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
const spell = (axis, value) => (value == null ? "" : UNITS[axis.unit.toLowerCase()](value));
const xName = (chart, i) => chart.labels[i] ?? spell(chart.x, chart.at[i]);
const hasBars = (chart) => chart.kind === "BARS" || chart.kind === "STACK";

function shapeOf(chart, position, colour) {
  if (!hasBars(chart)) {
    const points = { show: chart.at.length <= 30, size: chart.kind === "LINE" ? 7 : 5, fill: colour };
    return { width: 2, points, paths: chart.kind === "STEP" ? uPlot.paths.stepped({ align: 1 }) : undefined };
  }
  const [whole, beside] = chart.kind === "BARS" ? [0.8, chart.series.length] : [0.5, 1];
  const each = (value) => ({ unit: 1, values: () => chart.at.map(value) });
  const disp = {
    x0: each((x) => x - whole / 2 + ((position % beside) * whole) / beside),
    size: each(() => whole / beside),
  };
  return { width: 0, fill: colour, points: { show: false }, paths: uPlot.paths.bars({ disp }) };
}

// What is drawn for each series. A stack is drawn as running totals, the tallest first.
function linesOf(chart) {
  const lines = chart.series.map((series, position) => ({
    series,
    shape: shapeOf(chart, position, paint(series.colour)),
    drawn: chart.kind === "STACK"
      ? chart.at.map((_, i) => chart.series.slice(0, position + 1).reduce((sum, below) => sum + below.values[i], 0))
      : series.values,
  }));
  const levels = chart.levels.map((level) => {
    const values = chart.at.map(() => level.values[0]);
    return { series: { ...level, values }, shape: { width: 1.5, dash: [6, 5], points: { show: false } }, drawn: values };
  });
  return [...(chart.kind === "STACK" ? lines.reverse() : lines), ...levels];
}

function axisOf(axis, more) {
  const tick = axis.unit === "WHOLE" ? compact : UNITS[axis.unit.toLowerCase()];
  return {
    stroke: paint("muted"), font: AXIS_FONT, labelFont: AXIS_FONT,
    grid: { stroke: paint("line"), width: 1 }, ticks: { show: false },
    values: (_, splits) => splits.map((value) => tick(value)),
    ...(axis.unit === "WHOLE" && { incrs: WHOLE_STEPS }),
    ...more,
  };
}

function xAxisOf(chart, width) {
  const plain = { grid: { show: false }, size: 28, label: chart.x.name, labelSize: 18, space: chart.x.unit === "USD" ? 80 : 40 };
  if (chart.labels.length === 0) return axisOf(chart.x, plain);
  const name = (x, room) => {
    const label = chart.labels[x - 1] ?? "";
    return label.length > room ? `…${label.slice(1 - room)}` : label;
  };
  return axisOf(chart.x, { ...plain, values: (_, splits) => splits.map((x) => name(x, Math.max(3, Math.floor((width - 80) / splits.length / 7)))) });
}

function yRange(chart, least, most) {
  if (chart.y.unit === "RATE") return [0, Math.min(1, Math.ceil(most * 10 + 0.3) / 10)];
  return [Math.min(0, least * 1.1), most * 1.1 || 1];
}

function plot(chart, holder) {
  const lines = linesOf(chart);
  const width = holder.clientWidth;
  const margin = hasBars(chart) || chart.labels.length > 0 ? 0.5 : 0;
  return new uPlot({
    width, height: CHART_HEIGHT, padding: [10, 16, 0, 0],
    cursor: { drag: { x: false, y: false }, y: false, points: { size: hasBars(chart) ? 0 : 9 } },
    legend: { markers: { fill: (_, i) => i <= chart.series.length && i > 0 ? paint(lines[i - 1].series.colour) : null } },
    scales: {
      x: { time: false, range: () => [chart.at[0] - margin, (chart.at.at(-1) || 1) * (chart.kind === "STEP" ? 1.04 : 1) + margin] },
      y: { range: (_, least, most) => yRange(chart, least, most) },
    },
    axes: [xAxisOf(chart, width), axisOf(chart.y, { size: chart.y.unit === "USD" ? 64 : 46, label: chart.y.name, labelSize: 18 })],
    series: [
      { value: (_, __, ___, i) => (i == null ? "" : `${chart.x.name} ${xName(chart, i)}:`) },
      ...lines.map(({ series, shape }) => ({
        label: series.name, stroke: paint(series.colour), ...shape,
        value: (_, __, ___, i) => spell(chart.y, series.values[i]),
      })),
    ],
  }, [chart.at, ...lines.map((line) => line.drawn)], holder);
}

function chartTable(chart) {
  const lines = linesOf(chart).map((line) => line.series);
  return el("div", { class: "scroll capped", tabindex: 0 }, el("table", {},
    el("thead", {}, el("tr", {}, [chart.x, ...lines].map(({ name }) => el("th", { scope: "col" }, name)))),
    el("tbody", {}, chart.at.map((_, i) => el("tr", {},
      el("td", {}, xName(chart, i)), lines.map((line) => el("td", {}, spell(chart.y, line.values[i]))))))));
}

const chartHolders = report.charts.map((chart) => {
  const holder = el("div", { role: "img", "aria-label": `${chart.title}. Its numbers follow as a table.` });
  const table = el("details", {}, el("summary", {}, "As a table"));
  table.addEventListener("toggle", () => table.append(chartTable(chart)), { once: true });
  byId(chart.title === "Trend" ? "trend" : "chart-list").append(el("figure", { class: "card" },
    el("figcaption", {}, el("h3", {}, chart.title), el("p", { class: "muted" }, chart.note)), holder, table));
  return holder;
});

let plots = [];
let drawnWidth;

function drawCharts() {
  drawnWidth = byId("chart-list").clientWidth;
  plots.forEach((old) => old.destroy());
  plots = report.charts.map((chart, i) => plot(chart, chartHolders[i]));
}

drawCharts();
addEventListener("resize", () => byId("chart-list").clientWidth !== drawnWidth && drawCharts());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawCharts);

// This script runs last, so the page is usable from here. ReportBenchmark reads the time.
document.body.dataset.readyMs = Math.round(performance.now());
