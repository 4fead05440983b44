import { isRecord } from "./record.js";
import type { JsonSource, Member, Span } from "./source.js";

/** How many items ahead to look for the one that an edited item was copied from. It keeps the work linear. */
const LOOKAHEAD = 256;

function likeness(edited: unknown, original: unknown): number {
  if (!isRecord(edited) || !isRecord(original)) return Number(edited === original);
  let score = 0;
  for (const key in edited) if (key in original) score += edited[key] === original[key] ? 2 : 1;
  return score;
}

/** For each item of `edited`, the place in `original` of the item that it is or that it most resembles, or -1. */
function pairItems(edited: readonly unknown[], original: readonly unknown[]): number[] {
  const places = new Map(original.map((item, at) => [item, at]));
  const kept = new Set(edited);
  const isKept = (item: unknown): boolean => typeof item === "object" && item !== null && kept.has(item);
  let next = 0;
  return edited.map((item, at) => {
    let best = isKept(item) ? (places.get(item) ?? -1) : -1;
    if (best < 0 && edited.length === original.length) best = at;
    if (best < 0) {
      const end = Math.min(original.length, next + LOOKAHEAD);
      let bestScore = 0;
      for (let candidate = next; candidate < end && !isKept(original[candidate]); candidate++) {
        const score = likeness(item, original[candidate]);
        if (score > bestScore) [best, bestScore] = [candidate, score];
      }
    }
    if (best >= 0) next = best + 1;
    return best;
  });
}

/**
 * Writes `edited` as JSON, copying from the source's text all that the edit did not change: white space, escapes,
 * key order and the spelling of numbers. `edited` shares its unchanged objects with `source.value`.
 */
export function splice({ text, value, span, spans }: JsonSource, edited: unknown): string {
  const out = [text.slice(0, span.start)];

  function write(now: unknown, before?: unknown, place?: Span): void {
    const same = place && now === before ? place : typeof now === "object" ? spans.get(now) : undefined;
    if (same) out.push(text.slice(same.start, same.end));
    else if (Array.isArray(now)) writeArray(now, Array.isArray(before) ? before : []);
    else if (isRecord(now)) writeObject(now, isRecord(before) ? before : {});
    else out.push(JSON.stringify(now) ?? "null");
  }

  function writeMember(now: unknown, before: unknown, member: Member): void {
    out.push(text.slice(member.lead, member.start));
    write(now, before, member);
    out.push(text.slice(member.end, member.trail));
  }

  function writeArray(now: unknown[], before: unknown[]): void {
    const members = spans.get(before)?.members ?? [];
    out.push("[");
    pairItems(now, before).forEach((origin, at) => {
      if (at > 0) out.push(",");
      if (origin < 0) write(now[at]);
      else writeMember(now[at], before[origin], members[origin]);
    });
    out.push("]");
  }

  function writeObject(now: Record<string, unknown>, before: Record<string, unknown>): void {
    const unwritten = new Set(Object.keys(now).filter((key) => now[key] !== undefined));
    out.push("{");
    for (const member of spans.get(before)?.members ?? []) {
      const key = member.key as string;
      if (!unwritten.delete(key)) continue;
      writeMember(now[key], before[key], member);
      if (unwritten.size > 0) out.push(",");
    }
    for (const key of unwritten) {
      out.push(`${JSON.stringify(key)}:`);
      write(now[key]);
      unwritten.delete(key);
      if (unwritten.size > 0) out.push(",");
    }
    out.push("}");
  }

  write(edited, value, span);
  out.push(text.slice(span.end));
  return out.join("");
}
