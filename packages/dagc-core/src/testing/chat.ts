/** Short ways to write Chat Completions messages. */

export interface Message {
  role: string;
  content: string | null;
  tool_calls?: { id: string; type: "function"; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

export const system = (content: string): Message => ({ role: "system", content });
export const user = (content: string): Message => ({ role: "user", content });
export const assistant = (content: string): Message => ({ role: "assistant", content });

export interface Use {
  name: string;
  /** A string is taken as the arguments' text. */
  input: object | string;
  result: string;
}

/** One assistant message with these calls, and their results. */
export function parallel(id: string, uses: readonly Use[], text: string | null = null): Message[] {
  const tool_calls = uses.map(({ name, input }, at) => ({
    id: `call_${id}_${at}`,
    type: "function" as const,
    function: { name, arguments: typeof input === "string" ? input : JSON.stringify(input) },
  }));
  const results = uses.map(({ result }, at) => ({ role: "tool", tool_call_id: tool_calls[at].id, content: result }));
  return [{ role: "assistant", content: text, tool_calls }, ...results];
}

export const round = (id: string, name: string, input: Use["input"], result: string, text?: string): Message[] =>
  parallel(id, [{ name, input, result }], text);

/** Output in which no two lines are alike, and that no re-encoding shortens. */
export const log = (name: string, lines: number): string =>
  Array.from(
    { length: lines },
    (_, at) => `${name} step ${at} took ${(at * 7919) % 997} ms on worker ${name}-w${at}`,
  ).join("\n");

/** Rounds that have nothing to do with one another. */
export const busywork = (name: string, rounds: number, lines = 40): Message[] =>
  Array.from({ length: rounds }, (_, at) =>
    round(`${name}${at}`, "inspect", { job: `${name}_job_${at}` }, log(`${name}${at}`, lines)),
  ).flat();

export const OPENING = [system("You run batch jobs for the operations team."), user("Check last night's jobs.")];

/** All that a model can read in these messages. */
export const readable = (messages: readonly Message[]): string =>
  messages
    .flatMap(({ content, tool_calls = [] }) => [content ?? "", ...tool_calls.map((call) => call.function.arguments)])
    .join("\n");

/** The histories that an agent sent on its way to this one: one before each of the model's turns, and the whole. */
export const requestsOf = <Item extends { role: string }>(history: readonly Item[]): Item[][] => [
  ...history.flatMap(({ role }, at) => (role === "assistant" && at > 0 ? [history.slice(0, at)] : [])),
  [...history],
];

/** How many items two lists have in common at their start. */
export function sharedStart(before: readonly unknown[], after: readonly unknown[]): number {
  const first = after.findIndex((item, at) => JSON.stringify(item) !== JSON.stringify(before[at]));
  return first < 0 ? after.length : first;
}
