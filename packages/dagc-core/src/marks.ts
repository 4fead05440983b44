/** The bracketed notes that stand where something was cut. They state facts only, in no one's voice. */

export interface LineRange {
  first: number;
  last: number;
}

/** What a mark lists for removed decisions: values under the action that used them, or under none. */
export type Listing = ReadonlyMap<string | undefined, readonly string[]>;

const GAP =
  /(?<=^|\s)\[cut(?: lines? (\d+)(?:-(\d+))?| image)?(?:; \d+ tokens cut in all)?(?:; ref (\w+)(?: for [\w.-]+)?)?\](?=\s|$)/g;
const RUN = /^\[cut (\d+) earlier turns?(?:; (.*))?\]$/;
const TOTAL = /(?<=^|\s)\[cut(?: lines? [\d-]+| image| \d+ earlier turns?)?; (\d+) tokens cut in all/g;
const NOTE = /^(?:\d+ tokens cut in all|ref \w+(?: for [\w.-]+)?)$/;
const REFERENCE = /; ref (\w+)(?: for [\w.-]+)?(?=[;\]])/g;

const bracketed = (subject: string, notes: readonly string[]): string => `[${[subject, ...notes].join("; ")}]`;

export function gapMark(what: LineRange | "image" | undefined, notes: readonly string[] = []): string {
  if (typeof what !== "object") return bracketed(what ? "cut image" : "cut", notes);
  return bracketed(what.first === what.last ? `cut line ${what.first}` : `cut lines ${what.first}-${what.last}`, notes);
}

export function runMark(turns: number, listing: Listing, notes: readonly string[] = []): string {
  const items = [...listing].map(([action, values]) => {
    if (action === undefined) return `noted ${values.join(", ")}`;
    return values.length > 0 ? `used ${action} on ${values.join(", ")}` : `used ${action}`;
  });
  return bracketed(`cut ${turns} earlier ${turns === 1 ? "turn" : "turns"}`, [...notes, ...items]);
}

/** Lets a later call tell how large the history was, so that it does not cut the same share again. */
export const totalNote = (tokens: number): string => `${tokens} tokens cut in all`;

export const referenceNote = (reference: string, recallTool?: string): string =>
  recallTool ? `ref ${reference} for ${recallTool}` : `ref ${reference}`;

export const mayHoldMark = (text: string): boolean => text.includes("[cut");

export interface FoundGap {
  start: number;
  end: number;
  lines?: LineRange;
  reference?: string;
}

export function findGaps(text: string): FoundGap[] {
  if (!mayHoldMark(text)) return [];
  return [...text.matchAll(GAP)].map(({ 0: whole, 1: first, 2: last = first, 3: reference, index }) => ({
    start: index,
    end: index + whole.length,
    lines: first ? { first: Number(first), last: Number(last) } : undefined,
    reference,
  }));
}

/** Reads a line back into what `runMark` was given. */
export function parseRunMark(line: string): { turns: number; listing: Listing } | undefined {
  const match = RUN.exec(line.trimEnd());
  if (!match) return undefined;
  const listing = new Map<string | undefined, string[]>();
  for (const item of match[2]?.split(/; (?=used |noted |ref )/) ?? []) {
    if (NOTE.test(item)) continue;
    const [, action, values] = /^(?:used (\S+)(?: on |$)|noted )?(.*)$/.exec(item) ?? [];
    listing.set(action, [...(listing.get(action) ?? []), ...(values ? values.split(", ") : [])]);
  }
  return { turns: Number(match[1]), listing };
}

/** The total that an earlier compression recorded in this text, or 0. */
export const recordedTotal = (text: string): number =>
  mayHoldMark(text) ? Math.max(0, ...[...text.matchAll(TOTAL)].map((match) => Number(match[1]))) : 0;

/** The references in this text's marks. */
export const referencesIn = (text: string): string[] =>
  mayHoldMark(text) ? [...text.matchAll(REFERENCE)].map((match) => match[1]) : [];
