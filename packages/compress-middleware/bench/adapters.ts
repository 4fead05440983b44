import Anthropic from "@anthropic-ai/sdk";
import { TokenBudget } from "@dagc/compress-middleware";
import * as forAiSdk from "@dagc/compress-middleware/ai-sdk";
import * as forAnthropic from "@dagc/compress-middleware/anthropic";
import * as forLangChain from "@dagc/compress-middleware/langchain";
import * as forLangGraph from "@dagc/compress-middleware/langgraph";
import * as forOpenAi from "@dagc/compress-middleware/openai";
import * as forAgents from "@dagc/compress-middleware/openai-agents";
import { writeAs } from "@dagc/core/testing";
import { createSession, type Session } from "@dagc/rescue";
import { coerceMessageLikeToMessage, SystemMessage } from "@langchain/core/messages";
import type { Model } from "@openai/agents";
import OpenAI from "openai";

type Options = { session: Session; budget: TokenBudget };
type Send = (request: never) => unknown;

const REPEATS = 9;
const usage = { inputTokens: 9, outputTokens: 9 };
const answer = async (): Promise<object> => ({ usage, usage_metadata: { input_tokens: 9, output_tokens: 9 } });
const messagesIn = (payload: unknown): unknown[] =>
  Array.isArray(payload) ? payload : (Object(payload).messages ?? Object(payload).input);

/** A client that answers at once, without the SDK's own work on the request, which is not the adapter's. */
function answering<Client extends object>(client: Client): Client {
  const post = (_: string, options: Promise<unknown>) => ({
    responsePromise: Promise.resolve(),
    _thenUnwrap: (read: (reply: unknown) => unknown) =>
      Promise.resolve(options).then(() => read({ usage: { input_tokens: 9, output_tokens: 9 } })),
  });
  return Object.assign(client, { post });
}

/** For each adapter: its request for a Chat Completions history, and how to send one to a model that takes no time. */
const ADAPTERS: Record<string, [request: (history: never) => unknown, connect: (options: Options) => Send]> = {
  "ai-sdk": [
    (history) => ({ prompt: messagesIn(writeAs("ai-sdk", history)) }),
    (options) => {
      const { wrapGenerate } = forAiSdk.compressionMiddleware(options);
      const doGenerate = async () => ({ usage: { inputTokens: { total: 9 }, outputTokens: { total: 9 } } });
      return (params) => wrapGenerate?.({ params, model: { modelId: "gpt-5", doGenerate } } as never);
    },
  ],
  langchain: [
    (history: never[]) => ({
      model: {},
      tools: [],
      systemMessage: new SystemMessage(""),
      messages: history.map(coerceMessageLikeToMessage),
    }),
    (options) => {
      const { wrapModelCall } = forLangChain.compressionMiddleware(options);
      return (request) => wrapModelCall?.(request, answer as never);
    },
  ],
  langgraph: [
    (history: never[]) => history.map(coerceMessageLikeToMessage),
    (options) => {
      const model = forLangGraph.withCompression({ invoke: answer } as never, options);
      return (messages) => model.invoke(messages);
    },
  ],
  "openai-agents": [
    (history) => ({ input: messagesIn(writeAs("openai-agents", history)), modelSettings: {} }),
    (options) => forAgents.withCompression({ getResponse: answer } as never as Model, options).getResponse,
  ],
  openai: [
    (messages) => ({ model: "gpt-5", messages }),
    (options) => {
      const client = forOpenAi.withCompression(bareOpenAi, options);
      return (body) => client.chat.completions.create(body);
    },
  ],
  anthropic: [
    (history) => ({ model: "claude", max_tokens: 100, messages: messagesIn(writeAs("anthropic", history)) }),
    (options) => {
      const client = forAnthropic.withCompression(bareAnthropic, options);
      return (body) => client.messages.create(body);
    },
  ],
};

/** What the SDKs' own methods take before they post, with or without an adapter. */
const BARE_CLIENTS: Record<string, Send> = {
  openai: (body) => bareOpenAi.chat.completions.create(body),
  anthropic: (body) => bareAnthropic.messages.create(body),
};
const bareOpenAi = answering(new OpenAI({ apiKey: "none" }));
const bareAnthropic = answering(new Anthropic({ apiKey: "none" }));

/** The same work without an adapter: a session, and then the client. */
function byHand(send: Send): (options: Options) => Send {
  return ({ session }) =>
    async (request) =>
      send((await session.compressAny(request)).payload);
}

/** The history before each step of a run whose tool results have `lines` lines. */
function historiesOf(steps: number, lines: number): unknown[][] {
  const history: unknown[] = [{ role: "user", content: "Find out why the nightly job fails." }];
  return Array.from({ length: steps }, (_, step) => {
    const call = {
      id: `call_${step}`,
      type: "function",
      function: { name: "read", arguments: `{"path":"logs/${step}.log"}` },
    };
    const log = Array.from(
      { length: lines },
      (_, n) => `worker-${n % 7} finished batch ${step * lines + n} in ${(n * 37) % 900} ms`,
    );
    history.push(
      { role: "assistant", content: "", tool_calls: [call] },
      { role: "tool", tool_call_id: call.id, content: log.join("\n") },
    );
    return [...history];
  });
}

/** For each run and each of its requests, the milliseconds inside the session and outside it. */
async function timeRuns(requests: unknown[], connect: (options: Options) => Send): Promise<number[][][]> {
  const session = createSession();
  const compressAny = session.compressAny.bind(session);
  let inside = 0;
  session.compressAny = async (payload, overrides) => {
    const start = performance.now();
    const result = await compressAny(payload, overrides);
    inside = performance.now() - start;
    return result;
  };
  const send = connect({ session, budget: new TokenBudget() });
  const runs: number[][][] = Array.from({ length: REPEATS }, () => []);
  for (const times of runs) {
    session.reset();
    for (const request of requests) {
      const start = performance.now();
      await send(request as never);
      times.push([inside, performance.now() - start - inside]);
    }
  }
  return runs;
}

/** The mean over the requests, in microseconds. Each counts with its best run, which other processes disturbed least. */
function meanOfBest(runs: number[][][], part: number): number {
  const best = runs[0].map((_, request) => Math.min(...runs.map((run) => run[request][part])));
  return (1000 * best.reduce((sum, ms) => sum + ms)) / best.length;
}

export async function benchAdapters(): Promise<void> {
  const table: Record<string, Record<string, string>> = {};
  for (const [steps, lines] of [
    [40, 100],
    [10, 10],
  ]) {
    const histories = historiesOf(steps, lines);
    for (const [name, [request, connect]] of Object.entries(ADAPTERS)) {
      const requests = histories.map((history) => request(history as never));
      const runs = await timeRuns(requests, connect);
      const bare = BARE_CLIENTS[name] && (await timeRuns(requests, byHand(BARE_CLIENTS[name])));
      const session = meanOfBest(runs, 0);
      const adapter = meanOfBest(runs, 1) - (bare ? meanOfBest(bare, 1) : 0);
      const share = ((100 * adapter) / session).toFixed(1);
      table[name] = {
        ...table[name],
        [`${steps} steps of ${lines} lines`]: `${session.toFixed(0)} + ${adapter.toFixed(1)} (${share}%)`,
      };
    }
  }
  console.log("Microseconds a request: the session's own, plus the adapter's with a budget");
  console.table(table);
}
