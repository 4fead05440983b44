/** The bracketed notes that stand where something was cut. They state facts only, in no one's voice. */

export interface LineRange {
  first: number;
  last: number;
}

/** What a mark keeps of removed turns: each action's values, other decision values, and the model's own sentences. */
export interface Listing {
  used: Map<string, Set<string>>;
  noted: Set<string>;
  said: Set<string>;
}

const GAP =
  /(?<=^|\s)\[cut(?: lines? (\d+)(?:-(\d+))?| image)?(?:; \d+ tokens cut in all)?(?:; ref (\w+)(?: for [\w.-]+)?)?\](?=\s|$)/g;
const RUN = /^\[cut (\d+) earlier turns?(?:; (.*))?\]$/;
const TOTAL = /(?<=^|\s)\[(?:cut(?: lines? [\d-]+| image| \d+ earlier turns?)?|re-encoded); (\d+) tokens cut in all/g;
const NOTE = /^(?:\d+ tokens cut in all|ref \w+(?: for [\w.-]+)?)$/;
const REFERENCE = /; ref (\w+)(?: for [\w.-]+)?(?=[;\]])/g;

const bracketed = (subject: string, notes: readonly string[]): string => `[${[subject, ...notes].join("; ")}]`;

export function gapMark(what: LineRange | "image" | undefined, notes: readonly string[] = []): string {
  if (typeof what !== "object") return bracketed(what ? "cut image" : "cut", notes);
  return bracketed(what.first === what.last ? `cut line ${what.first}` : `cut lines ${what.first}-${what.last}`, notes);
}

export function runMark(turns: number, { used, noted, said }: Listing, notes: readonly string[] = []): string {
  const joined = (values: Set<string>): string => [...values].join(", ");
  const items = [
    ...[...used].map(([action, values]) =>
      values.size > 0 ? `used ${action} on ${joined(values)}` : `used ${action}`,
    ),
    ...(noted.size > 0 ? [`noted ${joined(noted)}`] : []),
    ...[...said].map((sentence) => `said "${sentence}"`),
  ];
  return bracketed(`cut ${turns} earlier ${turns === 1 ? "turn" : "turns"}`, [...notes, ...items]);
}

/** Lets a later call tell how large the history was, so that it does not cut the same share again. */
export const totalNote = (tokens: number): string => `${Math.max(0, Math.ceil(tokens))} tokens cut in all`;

export const referenceNote = (reference: string, recallTool?: string): string =>
  recallTool ? `ref ${reference} for ${recallTool}` : `ref ${reference}`;

export interface FoundGap {
  start: number;
  end: number;
  lines?: LineRange;
  reference?: string;
}

export function findGaps(text: string): FoundGap[] {
  if (!text.includes("[cut")) return [];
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
  const listing: Listing = { used: new Map(), noted: new Set(), said: new Set() };
  for (const item of match[2]?.split(/; (?=used |noted |said "|ref )/) ?? []) {
    const [, action, values] = /^(?:used (\S+)(?: on |$)|noted )(.*)$/.exec(item) ?? [];
    const listed = values ? values.split(", ") : [];
    if (action !== undefined) listing.used.set(action, new Set([...(listing.used.get(action) ?? []), ...listed]));
    else if (values !== undefined) for (const value of listed) listing.noted.add(value);
    else if (!NOTE.test(item)) listing.said.add(item.replace(/^said "|"$/g, ""));
  }
  return { turns: Number(match[1]), listing };
}

/** Carries a note when nothing had to be cut. */
export const reencodedMark = (note: string): string => bracketed("re-encoded", [note]);

/** The total that an earlier compression recorded in this text, or 0. Tool output may quote one inside a line. */
export function recordedTotal(text: string, isOutput: boolean): number {
  if (!text.includes(" tokens cut in all")) return 0;
  const marks = [...text.matchAll(TOTAL)].filter(({ index }) => !isOutput || startsLine(text, index));
  return marks.reduce((most, match) => Math.max(most, Number(match[1])), 0);
}

export const startsLine = (text: string, at: number): boolean => at === 0 || text[at - 1] === "\n";

/** The references in this text's marks. */
export const referencesIn = (text: string): string[] => [...text.matchAll(REFERENCE)].map((match) => match[1]);
