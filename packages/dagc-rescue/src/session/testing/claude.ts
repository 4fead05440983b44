import { createHash } from "node:crypto";
import { countPayloadTokens } from "@dagc/core";
import { faultsOf } from "@dagc/core/rules";
import { writeAs } from "@dagc/core/testing";
import { type Message, requestsOf, sharedStart } from "../../../../dagc-core/src/testing/chat.js";
import type { Session } from "../../index.js";

type Block = Record<string, unknown>;
type Turn = { role: string; content: Block[] };
export type Request = { model: string; messages: Turn[] } & Record<string, unknown>;

/** The first checks a thinking block's signature alone, and the second also all that stands before it. */
export const OLDER_MODEL = "claude-sonnet-4-5";
export const NEWER_MODEL = "claude-opus-5-5";

const CACHE_READ = 0.1;
const CACHE_WRITE = 1.25;

const unmarked = (turns: readonly unknown[]): unknown[] =>
  JSON.parse(JSON.stringify(turns), (key, value) => (key === "cache_control" ? undefined : value));

/** The signature that thinking would get after each number of turns. */
function signaturesAlong({ model, system, tools, messages }: Request): string[] {
  const hash = createHash("sha256").update(JSON.stringify([model, system, tools]));
  return [null, ...unmarked(messages)].map((turn) =>
    (model === NEWER_MODEL ? hash.update(JSON.stringify(turn)) : hash).copy().digest("base64"),
  );
}

/** Answers as the API does: it refuses an invalid request, and signs new thinking for the prefix that it was sent. */
function think(request: Request): Block {
  const signatures = signaturesAlong(request);
  const faults = faultsOf(request, "anthropic");
  for (const [at, { content }] of request.messages.entries()) {
    const isStale = ({ type, signature }: Block): boolean => type === "thinking" && signature !== signatures[at];
    if (content.some(isStale)) faults.push(`the thinking in message ${at} was made for another prefix`);
  }
  if (faults.length > 0) throw new Error(`400: ${faults.join("; ")}`);
  return { type: "thinking", thinking: "I should look at the next piece of this.", signature: signatures.at(-1) };
}

/** Clients mark the newest block, so the mark moves with every request. */
function withCacheMark(turns: readonly Turn[]): Turn[] {
  const marked = structuredClone([...turns]);
  Object.assign(marked.at(-1)?.content.at(-1) ?? {}, { cache_control: { type: "ephemeral" } });
  return marked;
}

export interface Exchange<Body = { messages: unknown[] }> {
  given: Body;
  sent: Body;
}

/** Plays a run against a simulated Claude that thinks before each turn. `sessionFor` is asked at every request. */
export async function claudeLoop(
  run: readonly Message[],
  model: string,
  sessionFor: (request: number) => Session,
): Promise<Exchange<Request>[]> {
  const whole = writeAs("anthropic", run, { model, reasoning: true }) as Request;
  const exchanges: Exchange<Request>[] = [];
  for (const turns of requestsOf(whole.messages)) {
    const given = { ...whole, messages: withCacheMark(turns) };
    const { payload: sent } = await sessionFor(exchanges.length).compressAny(given);
    const thinking = think(sent);
    whole.messages[turns.length]?.content.splice(0, 1, thinking);
    exchanges.push({ given, sent });
  }
  return exchanges;
}

/** The same run in Chat Completions. */
export async function chatLoop(run: readonly Message[], session: Session): Promise<Exchange[]> {
  const whole = writeAs("openai-chat", run) as { messages: Message[] };
  const exchanges: Exchange[] = [];
  for (const messages of requestsOf(whole.messages)) {
    const given = { ...whole, messages };
    exchanges.push({ given, sent: (await session.compressAny(given)).payload });
  }
  return exchanges;
}

function costOf(bodies: readonly { messages: unknown[] }[]): number {
  const counts = new Map<string, number>();
  const tokensOf = (body: object): number => {
    const key = JSON.stringify(body);
    if (!counts.has(key)) counts.set(key, countPayloadTokens(body));
    return counts.get(key) ?? 0;
  };
  let cost = 0;
  let before: unknown[] = [];
  for (const body of bodies) {
    const messages = unmarked(body.messages);
    const cached = sharedStart(before, messages);
    cost += (before.length > 0 ? CACHE_READ : CACHE_WRITE) * tokensOf({ ...body, messages: [] });
    for (const [at, message] of messages.entries())
      cost += (at < cached ? CACHE_READ : CACHE_WRITE) * tokensOf([message]);
    before = messages;
  }
  return cost;
}

/** What was sent over what was given, as a provider with a prefix cache would charge them. It reads no report. */
export const billOf = (exchanges: readonly Exchange[]): number =>
  costOf(exchanges.map(({ sent }) => sent)) / costOf(exchanges.map(({ given }) => given));
