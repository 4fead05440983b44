import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { isIntact } from "../../drr/chain.js";
import type { SweepPoint, TraceDetail } from "../../evaluate/evaluation.js";
import type { Step } from "../../replay/step.js";
import { percent, twoPlaces } from "../figures.js";
import { html, Markup } from "./markup.js";

const [BLUE, GREY, GREEN, RED, ORANGE] = ["#1d4ed8", "#9498a0", "#2f855a", "#c53030", "#dd8a12"];
const PEER_COLOURS = [
  "#efb118",
  "#ff725c",
  "#6cc5b0",
  "#3ca951",
  "#ff8ab7",
  "#a463f2",
  "#97bbf5",
  "#9c6b4e",
  GREY,
  "#333",
];
const [FULL_WIDTH, HALF_WIDTH] = [1_040, 510];

/** Draws a chart to static SVG under its legend. `colours` gives each series' name and colour. */
function chart(colours: ReadonlyMap<string, string>, options: Plot.PlotOptions): Markup {
  const { document } = parseHTML("<html></html>");
  const color = { domain: [...colours.keys()], range: [...colours.values()] };
  const svg = Plot.plot({ document, color, style: { fontSize: "12px" }, marginTop: 30, marginBottom: 40, ...options });
  const legend = [...colours].map(([name, colour]) => html`<span><i style="background:${colour}"></i>${name}</span>`);
  return html`<div><p class="legend">${legend}</p>${new Markup(String(svg))}</div>`;
}

export function recallChart(points: readonly SweepPoint[]): Markup {
  const methods = [...new Set(points.map(({ method }) => method))];
  const colours = new Map(
    methods.map((name, at) => [name, at === 0 ? BLUE : PEER_COLOURS[(at - 1) % PEER_COLOURS.length]]),
  );
  const title = ({ method, reduction, stepRecall }: SweepPoint): string =>
    `${method}: ${percent(stepRecall)} at ${percent(reduction)}`;
  const place = { x: "reduction", y: "stepRecall", z: "method" };
  return chart(colours, {
    width: FULL_WIDTH,
    height: 440,
    x: { label: "Reduction (%)", percent: true, domain: [0, 100], grid: true },
    y: { label: "Step recall (%)", percent: true, grid: true, nice: true },
    marks: [
      Plot.line(points, {
        ...place,
        stroke: "method",
        strokeWidth: ({ method }) => (method === methods[0] ? 3.5 : 1.5),
      }),
      Plot.dot(points, { ...place, fill: "method", r: 4, title }),
    ],
  });
}

/** The size of each request, and the bill so far. */
export function turnCharts({ compress, session }: TraceDetail, price: number): Markup {
  const colours = new Map([
    ["uncompressed", GREY],
    ["compress", ORANGE],
    ["session", BLUE],
  ]);
  const seriesOf = (name: string, steps: readonly Step[], side: "original" | "compressed") => {
    let cost = 0;
    return steps.map((step, at) => {
      cost += (step[`${side}Bill`] * price) / 1e6;
      return { name, turn: at + 1, tokens: step[`${side}Tokens`], cost };
    });
  };
  const rows = [
    ...seriesOf("uncompressed", compress, "original"),
    ...seriesOf("compress", compress, "compressed"),
    ...seriesOf("session", session, "compressed"),
  ];
  const over = (y: string, label: string): Markup =>
    chart(colours, {
      width: HALF_WIDTH,
      height: 280,
      marginLeft: 60,
      x: { label: "Turn", interval: 1, type: "linear", ticks: Math.min(compress.length, 8) },
      y: { label, grid: true, zero: true },
      marks: [Plot.line(rows, { x: "turn", y, z: "name", stroke: "name", strokeWidth: 2 })],
    });
  return html`<div class="pair">${over("tokens", "Tokens in the request")}${over("cost", "Bill so far ($)")}</div>`;
}

/** Evidence in one lane and each kind of decision in another, along the messages. */
export function decisionGraph({ decisions }: TraceDetail): Markup {
  const colours = new Map([
    ["survives", GREEN],
    ["partly", ORANGE],
    ["lost", RED],
    ["message", GREY],
  ]);
  const nodes = decisions.map(({ decision: { kind, action, target = "", messageIndex }, score }) => ({
    at: messageIndex,
    kind,
    fate: score === 1 ? "survives" : score > 0 ? "partly" : "lost",
    title: `${action} ${target} (score ${twoPlaces(score)})`,
  }));
  const edges = decisions.flatMap(({ decision: { kind, messageIndex }, links }) =>
    links.map((link) => ({ ...link, at: messageIndex, kind, fate: isIntact(link) ? "survives" : "lost" })),
  );
  const lane = (): string => "evidence";
  return chart(colours, {
    width: FULL_WIDTH,
    height: 320,
    marginLeft: 90,
    x: { label: "Message", inset: 10 },
    y: { label: null, domain: ["confirmation", "judgment", "action", "evidence"], grid: true },
    marks: [
      Plot.link(edges, {
        x1: "evidenceIndex",
        y1: lane,
        x2: "at",
        y2: "kind",
        stroke: "fate",
        strokeOpacity: 0.45,
        curve: "bump-y",
        title: "value",
      }),
      Plot.dot(edges, { x: "evidenceIndex", y: lane, fill: () => "message", symbol: "square", r: 4 }),
      Plot.dot(nodes, { x: "at", y: "kind", fill: "fate", r: 4.5, title: "title" }),
    ],
  });
}
