import type { Decision, ReadOptions, View } from "@dagc/types";
import { readPayload } from "../formats/read.js";
import { toDecision } from "../link/decisions.js";
import type { Graph } from "../link/evidence-graph.js";
import { Ledger } from "../link/ledger.js";
import { settingsFrom } from "../options.js";

export type FormatOption = Pick<ReadOptions, "format">;

/** A ledger for callers that need no token counts. */
const uncounted = (messages: View["messages"]): Ledger =>
  new Ledger(settingsFrom({ tokenizer: () => 0 }), { messages });

/** Tool output makes no decisions, so it is not even read. */
export const decisionLedger = ({ messages }: View): Ledger =>
  uncounted(messages.map((message) => (message.role === "tool" ? { ...message, parts: [] } : message)));

/**
 * The actions, judgments and confirmations in a history, in order.
 * @example extractDecisions(history)[0] // { kind: "action", action: "get_order", target: "A-1042", ... }
 */
export const extractDecisions = (history: unknown, options?: FormatOption): Decision[] =>
  decisionLedger(readPayload(history, options)).decisions.all.map(toDecision);

/**
 * A graphology graph from each decision to its values, and from each value to the text that it came from.
 * @example evidenceGraph(history).forEachEdge((_edge, _attributes, from, to) => console.log(from, to));
 */
export const evidenceGraph = (history: unknown, options?: FormatOption): Graph =>
  uncounted(readPayload(history, options).messages).decisions.evidence.graph;
