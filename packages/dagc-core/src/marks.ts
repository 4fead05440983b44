/** The bracketed notes that stand where something was cut. They state facts only, in no one's voice. */

export interface LineRange {
  first: number;
  last: number;
}

/** What a mark keeps of removed turns: each action's values, other decision values, and the model's own sentences. */
export interface Listing {
  /** Whose turns they were, where messages carry names: the mark may stand in another agent's message. */
  speakers: Set<string>;
  used: Map<string, Set<string>>;
  failed: Map<string, Set<string>>;
  noted: Set<string>;
  said: Set<string>;
}

export const emptyListing = (): Listing => ({
  speakers: new Set(),
  used: new Map(),
  failed: new Map(),
  noted: new Set(),
  said: new Set(),
});

const GAP =
  /(?<=^|\s)\[cut(?: lines? (\d+)(?:-(\d+))?| image)?(?:; target: \d+ tokens fewer)?(?:; ref (\w+)(?: for [\w.-]+)?)?\](?=\s|$)/g;
const RUN = /^\[cut (\d+) earlier turns?(?:; (.*))?\]$/;
const TARGET =
  /(?<=^|\s)\[(?:cut(?: lines? [\d-]+| image| \d+ earlier turns?)?|re-encoded); target: (\d+) tokens fewer/g;
const NOTE = /^(?:target: \d+ tokens fewer|ref \w+(?: for [\w.-]+)?)$/;
const REFERENCE = /; ref (\w+)(?: for [\w.-]+)?(?=[;\]])/g;

const bracketed = (subject: string, notes: readonly string[]): string => `[${[subject, ...notes].join("; ")}]`;

export function gapMark(what: LineRange | "image" | undefined, notes: readonly string[] = []): string {
  if (typeof what !== "object") return bracketed(what ? "cut image" : "cut", notes);
  return bracketed(what.first === what.last ? `cut line ${what.first}` : `cut lines ${what.first}-${what.last}`, notes);
}

export function runMark(turns: number, listing: Listing, notes: readonly string[] = []): string {
  const { speakers, used, failed, noted, said } = listing;
  const joined = (values: Set<string>): string => [...values].join(", ");
  const actions = (verb: string, listed: Listing["used"]): string[] =>
    [...listed].map(([action, values]) => `${verb} ${action}${values.size > 0 ? ` on ${joined(values)}` : ""}`);
  const items = [
    ...actions("used", used),
    ...actions("failed", failed),
    ...(noted.size > 0 ? [`noted ${joined(noted)}`] : []),
    ...[...said].map((sentence) => `said "${sentence}"`),
  ];
  if (speakers.size > 0 && items.length > 0) items.unshift(`by ${joined(speakers)}`);
  return bracketed(`cut ${turns} earlier ${turns === 1 ? "turn" : "turns"}`, [...notes, ...items]);
}

/** Lets a later call tell how large the history was, so that it does not cut the same share again. */
export const targetNote = (tokens: number): string => `target: ${Math.max(0, Math.ceil(tokens))} tokens fewer`;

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
  const listing = emptyListing();
  for (const item of match[2]?.split(/; (?=used |failed |noted |said "|ref |by )/) ?? []) {
    const [, verb, action, list, values] = /^(?:(used|failed) (\S+)(?: on |$)|(noted|by) )(.*)$/.exec(item) ?? [];
    const listed = values ? values.split(", ") : [];
    const actions = verb === "failed" ? listing.failed : listing.used;
    if (verb) actions.set(action, new Set([...(actions.get(action) ?? []), ...listed]));
    else if (list) for (const value of listed) (list === "by" ? listing.speakers : listing.noted).add(value);
    else if (!NOTE.test(item)) listing.said.add(item.replace(/^said "|"$/g, ""));
  }
  return { turns: Number(match[1]), listing };
}

/** Carries a note when nothing had to be cut. */
export const reencodedMark = (note: string): string => bracketed("re-encoded", [note]);

/** The cut that an earlier compression aimed at, by its mark in this text, or 0. Tool output may quote one inside a line. */
export function recordedTarget(text: string, isOutput: boolean): number {
  if (!text.includes(" tokens fewer")) return 0;
  const marks = [...text.matchAll(TARGET)].filter(({ index }) => !isOutput || startsLine(text, index));
  return marks.reduce((most, match) => Math.max(most, Number(match[1])), 0);
}

export const startsLine = (text: string, at: number): boolean => at === 0 || text[at - 1] === "\n";

/** The references in this text's marks. */
export const referencesIn = (text: string): string[] => [...text.matchAll(REFERENCE)].map((match) => match[1]);
