import { is, type Json } from "./shared.js";

/** A block of a Claude request, on whichever platform. */
export interface ClaudeBlock {
  role: unknown;
  kind: "thinking" | "result" | "other";
  native: unknown;
}

/** Claude checks a thinking block's prefix from version 5.1 on. */
function checksPrefix(model: unknown): boolean {
  const [, major, minor = "0"] = /claude-[a-z]+-(\d+)(?:[-.](\d{1,2})\b)?/.exec(`${model}`) ?? [];
  return Number(major) * 100 + Number(minor) >= 501;
}

/** With a manual budget, the assistant's turn that is under way must start with thinking. */
export function* loopFaults(blocks: readonly ClaudeBlock[], model: unknown, thinking?: Json): Iterable<string> {
  if (!is(thinking?.type, "enabled") || checksPrefix(model) || blocks.at(-1)?.kind !== "result") return;
  const start = blocks.findLastIndex(({ role, kind }) => role === "user" && kind !== "result");
  const first = blocks.slice(start + 1).find(({ role }) => role === "assistant");
  if (first && first.kind !== "thinking") yield "the current tool loop does not start with thinking";
}

const written = ({ role, native }: ClaudeBlock): string =>
  JSON.stringify([role, native], (key, value) => (key === "cache_control" ? undefined : value));

export function* bindingFaults(now: ClaudeBlock[], before: ClaudeBlock[], model: unknown): Iterable<string> {
  const thoughts = new Set(before.filter(({ kind }) => kind === "thinking").map(written));
  if (now.some((block) => block.kind === "thinking" && !thoughts.has(written(block)))) yield "thinking was edited";
  if (!checksPrefix(model)) return;
  const edit = now.findIndex((block, at) => !before[at] || written(block) !== written(before[at]));
  if (edit >= 0 && now.slice(edit).some(({ kind }) => kind === "thinking")) yield "thinking follows an edit";
}
