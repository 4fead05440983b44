import { DagcError, type Reading } from "@dagc/types";
import { applyPlan } from "./apply.js";
import type { Envelope } from "./envelope.js";
import type { ListFormat } from "./format.js";
import { group } from "./group.js";
import { readRequest } from "./request.js";
import type { Turn } from "./turn.js";

function turnsOf(format: ListFormat, envelope: Envelope): (Turn | undefined)[] {
  const turns: (Turn | undefined)[] = [];
  try {
    for (const item of envelope.items) turns.push(format.turn(item, envelope));
  } catch (error) {
    if (!(error instanceof DagcError)) throw error;
    throw new DagcError(error.code, `${envelope.key ?? "messages"}[${turns.length}]: ${error.message}`);
  }
  return turns;
}

export function readList(format: ListFormat, envelope: Envelope): Reading {
  const turns = turnsOf(format, envelope);
  const sources = group(turns, format);
  return {
    messages: sources.map(({ message }) => message),
    ...readRequest(format.request(envelope), sources),
    apply: (plan) => applyPlan({ format, envelope, turns, sources }, plan),
  };
}
