import { attempt } from "../contestants/attempt.js";
import { budgetFor } from "../contestants/budget.js";
import type { Budget, Compressor } from "../contestants/contestant.js";
import { allMessages, beyondInstructions, conversationOf, type Message, tokensOf } from "../transcript.js";
import { billOf } from "./bill.js";
import { faultsOf } from "./faults.js";
import { missedFacts } from "./missed.js";
import type { Recording } from "./recording.js";

/** One replayed request. */
export interface Step {
  /** Where the assistant turn that answered it stands in the run. */
  messageIndex: number;
  /** False when the request was too small to count toward recall and reduction. */
  scored: boolean;
  /** Outside the instructions. */
  originalTokens: number;
  compressedTokens: number;
  /** In tokens at the list price, with prompt caching. */
  originalBill: number;
  compressedBill: number;
  /** How many values and lines the turn took from the history, and those that it would no longer find. */
  facts: number;
  missed: string[];
  taskKept: boolean;
  faults: string[];
  /** Set when the compressor threw, or returned something unreadable. Such a step loses every fact. */
  error?: string;
}

/** Hands each request of a recording to `compress`, and scores what it sends. */
export async function replaySteps(recording: Recording, compress: Compressor, size: Partial<Budget>): Promise<Step[]> {
  const send = async (at: number) => {
    const history = recording.before(at);
    const { sent, error } = await attempt(compress, history, budgetFor(history, size), recording.reader);
    return { at, history, sent: sent ?? history, error };
  };
  const steps: Step[] = [];
  let last: Awaited<ReturnType<typeof send>> | undefined;
  for (const { at, previous, facts } of recording.moments) {
    // In a sample of steps, the request before is sent only to fill the cache.
    if (previous !== undefined && last?.at !== previous) last = await send(previous);
    const now = await send(at);
    const { history, sent, error } = now;
    const shown: Message[] = error === undefined ? allMessages(sent) : [];
    const task = history.messages.find(({ role }) => role === "user")?.prose ?? "";
    steps.push({
      messageIndex: recording.whole.messages[at].origin,
      scored: facts !== undefined,
      originalTokens: tokensOf(conversationOf(history)),
      compressedTokens: tokensOf(beyondInstructions(sent, history)),
      originalBill: billOf(allMessages(history), last ? allMessages(last.history) : []),
      compressedBill: billOf(allMessages(sent), last ? allMessages(last.sent) : []),
      facts: facts ? facts.values.length + facts.lines.length : 0,
      missed: facts ? missedFacts(facts, history.messages, shown) : [],
      taskKept: shown.some(({ prose }) => prose.includes(task)),
      faults: error === undefined ? faultsOf(sent, history) : ["the compressor failed"],
      ...(error === undefined ? {} : { error }),
    });
    last = now;
  }
  return steps;
}
