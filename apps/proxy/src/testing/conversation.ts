export interface ChatMessage {
  role: string;
  content: string | null;
  tool_call_id?: string;
  tool_calls?: { id: string; type: "function"; function: { name: string; arguments: string } }[];
}

const NOUNS = "order invoice ledger queue worker cache token route batch shard client report schema session".split(" ");
const VERBS = "load parse merge flush retry check build send close index".split(" ");

/** Seeded output of a coding agent's tools: source, a log or search hits, about 20 tokens a line. */
export function toolOutput(seed: number, lines: number): string {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  const below = (limit: number): number => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
  const noun = (): string => NOUNS[below(NOUNS.length)];
  const name = (): string => `${VERBS[below(VERBS.length)]}_${noun()}_${below(900)}`;
  const kinds = [
    (at: number) => `${at + 1}\t  const ${name()} = await ${noun()}.${name()}("${noun()}", { limit: ${below(500)} });`,
    () =>
      `12:${10 + below(50)}:${10 + below(50)} INFO ${noun()} → ${name()} took ${below(900)} ms for ${noun()}-${below(1e5)}`,
    () => `src/${noun()}/${name()}.ts:${below(400)}: export function ${name()}(${noun()}: string) {`,
  ];
  return Array.from({ length: lines }, (_, at) => kinds[seed % kinds.length](at)).join("\n");
}

export function round(seed: number, lines: number): ChatMessage[] {
  const id = `call_${seed}`;
  const call = { name: "shell", arguments: JSON.stringify({ command: `./inspect part-${seed}` }) };
  return [
    { role: "assistant", content: `Next is part ${seed}.`, tool_calls: [{ id, type: "function", function: call }] },
    { role: "tool", tool_call_id: id, content: toolOutput(seed, lines) },
  ];
}

export function conversation(rounds: number, { seed = 0, lines = 50 } = {}): ChatMessage[] {
  return [
    { role: "system", content: "You are a careful engineer." },
    { role: "user", content: `Find out why nightly job ${seed} fails. Never touch production.` },
    ...Array.from({ length: rounds }, (_, at) => round(seed * 10_000 + at, lines)).flat(),
  ];
}

/** The history as it stood before each of the model's turns, and at its end. */
export const historiesOf = (messages: ChatMessage[]): ChatMessage[][] =>
  [...messages, undefined].flatMap((next, at) =>
    at > 0 && (next ? next.role === "assistant" : messages[at - 1].role !== "assistant") ? [messages.slice(0, at)] : [],
  );
