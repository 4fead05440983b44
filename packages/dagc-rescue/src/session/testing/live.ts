import { referencesIn } from "@dagc/core/engine";
import { type Message, readable, requestsOf } from "../../../../dagc-core/src/testing/chat.js";
import type { Session, SessionReport } from "../../index.js";

export * from "../../../../dagc-core/src/testing/chat.js";
export * from "../../../../dagc-core/src/testing/laws.js";
export * from "../../../../dagc-core/src/testing/runs.js";

export interface Step {
  history: Message[];
  messages: Message[];
  report: SessionReport;
}

/** Passes a session each request on the way to this history, parsed afresh as a proxy would get it. */
export async function grow(session: Session, whole: readonly Message[]): Promise<Step[]> {
  const steps: Step[] = [];
  for (const history of requestsOf(whole)) {
    steps.push({ history, ...(await session.compress(structuredClone(history))) });
  }
  return steps;
}

export const referencesOf = (messages: readonly Message[]): string[] => referencesIn(readable(messages));

/** The originals that these marks name, and those that marks in them name in turn. */
export async function recallAll(session: Pick<Session, "recall">, messages: readonly Message[]): Promise<string[]> {
  const references = new Set(referencesOf(messages));
  const originals: string[] = [];
  for (const reference of references) {
    originals.push(await session.recall(reference));
    for (const inner of referencesIn(originals[originals.length - 1])) references.add(inner);
  }
  return originals;
}
