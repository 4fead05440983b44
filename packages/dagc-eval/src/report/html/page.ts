import type { ExplainedMessage } from "@dagc/core";
import type { Evaluation, TraceDetail } from "../../evaluate/evaluation.js";
import { counted, whole } from "../figures.js";
import type { Section, Table } from "../section.js";
import { sectionsOf } from "../sections.js";
import { decisionGraph, recallChart, turnCharts } from "./charts.js";
import { html, Markup } from "./markup.js";
import { STYLE } from "./style.js";

const table = ([head, ...rows]: Table): Markup =>
  html`<div class="scroll"><table><tr>${head.map((cell) => html`<th>${cell}</th>`)}</tr>
${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>\n`)}</table></div>`;

const section = ({ title, blocks }: Section): Markup =>
  html`<h2>${title}</h2>${blocks.map((block) => (typeof block === "string" ? html`<p>${block}</p>` : table(block)))}\n`;

function message({ index, role, originalTokens, compressedTokens, reencoded, stretches }: ExplainedMessage): Markup {
  // A browser drops the line break that opens a `pre`, so one is given for it to drop.
  const rows = stretches.map(({ text, kept, reason }) => {
    const fate = kept ? "kept" : "cut";
    return html`<div class="stretch ${fate}"><small><b>${fate}</b>: ${reason}</small><pre>\n${text}</pre></div>`;
  });
  const size = `${whole(originalTokens)} → ${counted(compressedTokens, "token")}${reencoded ? ", re-encoded without loss" : ""}`;
  return html`<details open><summary>${index} · <b>${role}</b> · ${size}</summary>${rows}</details>\n`;
}

const trace = (detail: TraceDetail, price: number, open: boolean): Markup =>
  html`<h2>${detail.id}</h2>
${detail.compress.length > 1 && html`<h3>Tokens and bill over the turns</h3>${turnCharts(detail, price)}`}
${
  detail.decisions.length > 0 &&
  html`<h3>Decision graph</h3><p>Each line leads from a message that supplied a value to a decision that used it. Point at one to see it.</p>${decisionGraph(detail)}`
}
<h3>Kept and cut</h3>
<details ${open && "open"}><summary>${counted(detail.messages.length, "message")}, as compress treats the whole trace</summary>
${detail.messages.map(message)}</details>`;

export function page(evaluation: Evaluation): string {
  const [summary, ...rest] = sectionsOf(evaluation);
  const { details, settings } = evaluation;
  const recall =
    details !== undefined &&
    details.sweep.length > 0 &&
    html`<h2>Recall against reduction</h2><p>Each method at four targets, on sampled steps of ${counted(details.traces.length, "trace")}. Up and to the right is better.</p>${recallChart(details.sweep)}`;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>dagc evaluation</title><style>${new Markup(STYLE)}</style></head>
<body><h1>dagc evaluation</h1>
${section(summary)}${recall}${rest.map(section)}
${details?.traces.map((detail) => trace(detail, settings.price, details.traces.length === 1))}
</body></html>
`.source;
}
