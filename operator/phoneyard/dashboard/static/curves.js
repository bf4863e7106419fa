// A run's curves. A line keeps its colour from chart to chart.

import { byId, element, repeat, request } from "./tools.js";

const SERIES = 8;
const SMOOTH_FROM_POINTS = 20;
// Unless this id is taken, Plotly adds the styles of its maps inline, which the page's policy refuses.
const MAP_STYLES = "17ae9e42e4fa3e7c06fe95ec91b1119e5a4c05dc79afabe050bbaba88da47580";
const curves = byId("curves");
const figures = new Map();
let charts = [];
let library;

/** It is large, so the rest of the page does not wait for it. */
function plotly() {
  library ??= new Promise((onload, onerror) => {
    document.head.append(element("template", { id: MAP_STYLES }));
    document.head.append(element("script", { src: "/static/plotly.js", onload, onerror }));
  }).catch((error) => {
    library = undefined;
    throw error;
  });
  return library;
}

/** Plotly takes plain colours, and the theme's are resolved only on an element. */
function colour(variable) {
  curves.style.outlineColor = `var(--${variable})`;
  return getComputedStyle(curves).outlineColor;
}

/** A mean over the points on both sides, so that the line does not lag. */
function smoothed(values) {
  const reach = Math.ceil(values.length / 20);
  return values.map((_, at) => {
    const near = values.slice(Math.max(at - reach, 0), at + reach + 1);
    return near.reduce((sum, value) => sum + value) / near.length;
  });
}

function traces({ name, x, y }, color, dash, format) {
  const exact = {
    name,
    x,
    y,
    mode: x.length < 8 ? "lines+markers" : "lines",
    line: { color, dash, width: 2 },
    marker: { size: 5 },
    cliponaxis: false,
    hovertemplate: `%{y:${format}}`,
  };
  if (x.length < SMOOTH_FROM_POINTS) return [exact];
  const trend = { x, y: smoothed(y), mode: "lines", line: exact.line, hoverinfo: "skip" };
  return [{ ...exact, opacity: 0.28, line: { color, width: 1 } }, trend];
}

function layout({ format, lines }) {
  const few = lines.every(({ x }) => x.at(-1) < 8);
  const axis = { gridcolor: colour("line"), zeroline: false, automargin: true, fixedrange: true };
  return {
    showlegend: false,
    margin: { l: 36, r: 6, t: 10, b: 34 },
    paper_bgcolor: colour("surface"),
    plot_bgcolor: colour("surface"),
    font: { family: "Inter, system-ui, sans-serif", size: 11, color: colour("muted") },
    hovermode: "x unified",
    hoverlabel: { bordercolor: colour("edge"), font: { color: colour("text") }, namelength: -1 },
    xaxis: {
      ...axis,
      showgrid: false,
      nticks: 6,
      dtick: few ? 1 : undefined,
      title: { text: "update", standoff: 2, font: { size: 11 } },
    },
    yaxis: { ...axis, nticks: 5, tickformat: format, rangemode: "tozero", ticklabelstandoff: 4 },
  };
}

function draw() {
  const names = [...new Set(charts.flatMap(({ lines }) => lines.map(({ name }) => name)))];
  const tint = (name) => colour(`series-${names.indexOf(name) % SERIES}`);
  for (const { title } of charts.filter(({ title }) => !figures.has(title))) {
    const parts = [element("figcaption", {}), element("div", { className: "plot" })];
    figures.set(title, element("figure", { className: "card", ariaLabel: title }, ...parts));
  }
  curves.replaceChildren(...charts.map(({ title }) => figures.get(title)));
  for (const chart of charts) {
    const [caption, plot] = figures.get(chart.title).children;
    const keys = chart.lines.map(({ name }) => {
      const swatch = element("i", {});
      swatch.style.color = tint(name);
      return element("span", { className: "key" }, swatch, name);
    });
    caption.replaceChildren(element("h3", {}, chart.title), ...keys);
    // Lines often coincide, as in an even mix. One that would hide another is broken.
    const same = (line, other) => String(line.y) === String(other.y);
    const data = chart.lines.flatMap((line, at) => {
      const hidden = chart.lines.slice(0, at).filter((other) => same(line, other)).length;
      return traces(line, tint(line.name), ["solid", "dash"][hidden] ?? "dot", chart.format);
    });
    Plotly.react(plot, data, layout(chart), { displayModeBar: false, responsive: true });
  }
}

async function refresh() {
  let note = "Curves appear when a stage that learns has stored its first checkpoint.";
  try {
    const fresh = await request(curves.dataset.source);
    if (JSON.stringify(fresh) !== JSON.stringify(charts)) {
      await plotly();
      charts = fresh;
      draw();
    }
  } catch (error) {
    note = `The curves cannot be read, since ${error.message ?? "the chart library did not load"}`;
  }
  Object.assign(byId("no-curves"), { textContent: note, hidden: charts.length > 0 });
}

if (curves) {
  repeat(10, refresh);
  document.addEventListener("themed", draw);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
}
