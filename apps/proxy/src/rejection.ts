import { isStaleThinking } from "@dagc/core/intercept";

/** What to do about a request that the upstream turned down. */
export type Rejection =
  /** `fits` is the share of the request's tokens that the upstream has room for. */
  | { kind: "tooLong"; fits: number }
  /** A signed thinking block no longer matches what comes before it. */
  | { kind: "staleThinking" }
  | { kind: "other" };

/** Statuses that blame the request's body. No other is ever retried: that is the client's business. */
export const REJECTING_STATUSES: ReadonlySet<number> = new Set([400, 413, 422]);

/** The guess when the upstream gives no figures. There is only one retry, so it errs low. */
const BLIND_FIT = 0.6;
/** Our count and the provider's differ from one kind of text to the next. */
const MARGIN = 0.9;
/** Budgets come in steps of about a tenth, so that a conversation's next requests get the same one and stay cached. */
const STEPS_PER_DOUBLING = 7;
/** The cause is at the start of an error. Some servers go on to quote the whole request. */
const READ_CHARACTERS = 2_000;

const TOO_LONG =
  /context[_ ](length|window|limit|size)|(prompt|input) is too long|exceeds the maximum number of tokens|maximum prompt length|request_too_large/i;

/** Each names the `input` size and the `limit`, and the `output` that shares the limit if there is any. */
const FIGURES = [
  /(?<input>\d+) tokens > (?<limit>\d+)/,
  /(?<input>\d+) \+ (?<output>\d+) > (?<limit>\d+)/,
  /length is (?<limit>\d+) tokens.{0,80}\((?<input>\d+) in the messages, (?<output>\d+) in the completion/,
  /(?:length is|limit of) (?<limit>\d+)\D{1,80}(?<input>\d+) (?:input )?tokens/,
  /count \((?<input>\d+)\) exceeds\D{1,80}(?<limit>\d+)/,
];

function shareThatFits(message: string): number {
  const figures = FIGURES.map((pattern) => pattern.exec(message)?.groups).find(Boolean);
  const share = (Number(figures?.limit) - Number(figures?.output ?? 0)) / Number(figures?.input);
  return share > 0 && share < 1 ? share * MARGIN : BLIND_FIT;
}

export function readRejection(status: number, body: string): Rejection {
  // Servers written in Go escape the sign.
  const message = body.slice(0, READ_CHARACTERS).replaceAll("\\u003e", ">");
  if (isStaleThinking(message)) return { kind: "staleThinking" };
  if (status === 413 || TOO_LONG.test(message)) return { kind: "tooLong", fits: shareThatFits(message) };
  return { kind: "other" };
}

export function budgetFor(sentTokens: number, fits: number): number {
  return Math.floor(2 ** (Math.floor(Math.log2(sentTokens * fits) * STEPS_PER_DOUBLING) / STEPS_PER_DOUBLING));
}
