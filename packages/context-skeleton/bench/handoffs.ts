import type { Message } from "../../../bench/inputs/traces.js";
import type { Fragment } from "../src/index.js";

/** A moment in a recorded run at which the agent could have handed the rest of its work to a child. */
export interface Handoff {
  task: string;
  fragments: Fragment[];
  /** All that the agent went on to write. */
  sequel: string;
}

const FEWEST_READS = 3;
const SHORTEST_READ_LINES = 15;
const SOURCE_PATH = /[\w./-]+\.(?:py|go|tsx?|js|rs|java|rb)\b/g;
const FENCED_UNDER_PATH = /^(\S+\.\w+)\n```\n([\s\S]*?)\n```/gm;

/** The source files, or parts of them, that the message at `at` shows. */
function readsIn(messages: readonly Message[], at: number): { path: string; content: string }[] {
  const { role, content, tool_call_id: callId } = messages[at];
  const asker = messages.slice(0, at).findLast((message) => message.role === "assistant");
  if (!asker || !content || role === "assistant") return [];
  const fenced = [...content.matchAll(FENCED_UNDER_PATH)].map(([, path, code]) => ({ path, content: code }));
  if (fenced.length > 0) return fenced;
  const call = asker.tool_calls?.find(({ id }) => id === callId)?.function.arguments;
  const command = /```\w*\n((?:cat|nl|sed -n|head) [^\n>]*)\n```/.exec(asker.content ?? "")?.[1];
  const isNumbered = (content.match(/^ *\d+[\t→]/gm)?.length ?? 0) >= SHORTEST_READ_LINES;
  const path = (command ?? (isNumbered ? call : undefined))?.match(SOURCE_PATH)?.[0];
  return path ? [{ path, content: content.replace(/^<(?:returncode>.*|\/?output>)$\n?/gm, "") }] : [];
}

/** Handoffs after a quarter, a half and three quarters of the run, where enough has been read by then. */
export function handoffsOf(messages: readonly Message[]): Handoff[] {
  const reads = messages.map((_, at) => readsIn(messages, at));
  const task = messages.find(({ role }) => role === "user")?.content ?? "";
  return [0.25, 0.5, 0.75].flatMap((share) => {
    const at = Math.floor(messages.length * share);
    const distinct = new Map(reads.slice(0, at).flatMap((found) => found.map((read) => [read.content, read] as const)));
    const fragments = [...distinct.values()]
      .filter(({ content }) => content.split("\n").length >= SHORTEST_READ_LINES)
      .map((read, n) => ({ id: String(n), ...read }));
    const sequel = messages
      .slice(at)
      .filter(({ role }) => role === "assistant")
      .flatMap(({ content, tool_calls: calls = [] }) => [content, ...calls.map((call) => call.function.arguments)])
      .join("\n")
      .replace(/\\[nt]/g, " ");
    return fragments.length >= FEWEST_READS ? [{ task, fragments, sequel }] : [];
  });
}
