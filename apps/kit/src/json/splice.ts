import { isRecord } from "./plain.js";
import type { JsonSource } from "./source.js";
import { type Member, type Span, skipSpace } from "./spans.js";
import { SpelledNumber } from "./spelled-number.js";

/** A member to write: one that stood in the source, or else a new one, after its `label` if it has a key. */
interface Entry {
  now: unknown;
  before?: unknown;
  member?: Member;
  label?: string;
}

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
    else if (now instanceof SpelledNumber) out.push(String(now));
    else if (Array.isArray(now)) writeArray(now, Array.isArray(before) ? before : []);
    else if (isRecord(now)) writeObject(now, isRecord(before) ? before : {});
    else out.push(JSON.stringify(now) ?? "null");
  }

  /** New members are indented like the last of the old, and the closing bracket stays where it was. */
  function writeMembers([open, close]: string, entries: Entry[], last: Member | undefined): void {
    out.push(open);
    entries.forEach(({ now, before, member, label = "" }, at) => {
      if (member) out.push(text.slice(member.lead, member.start));
      else out.push(last ? text.slice(last.lead, skipSpace(text, last.lead)) : "", label);
      write(now, before, member);
      if (at < entries.length - 1) out.push(member && member !== last ? text.slice(member.end, member.trail) : "", ",");
    });
    out.push(last ? text.slice(last.end, last.trail) : "", close);
  }

  function writeArray(now: unknown[], before: unknown[]): void {
    const members = spans.get(before)?.members ?? [];
    const entries = pairItems(now, before).map((origin, at) =>
      origin < 0 ? { now: now[at] } : { now: now[at], before: before[origin], member: members[origin] },
    );
    writeMembers("[]", entries, members.at(-1));
  }

  function writeObject(now: Record<string, unknown>, before: Record<string, unknown>): void {
    const members = spans.get(before)?.members ?? [];
    const unwritten = new Set(Object.keys(now).filter((key) => now[key] !== undefined));
    const entries: Entry[] = [];
    for (const member of members) {
      const key = member.key as string;
      if (unwritten.delete(key)) entries.push({ now: now[key], before: before[key], member });
    }
    for (const key of unwritten) entries.push({ now: now[key], label: `${JSON.stringify(key)}:` });
    writeMembers("{}", entries, members.at(-1));
  }

  write(edited, value, span);
  out.push(text.slice(span.end));
  return out.join("");
}
