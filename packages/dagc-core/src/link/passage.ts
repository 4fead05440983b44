import type { ViewPart } from "@dagc/types";
import { findGaps } from "../marks.js";
import { protectsTool, type Settings } from "../options.js";
import { densify } from "../reencode/densify.js";
import { earlierGaps, type Span, type Style, splitText } from "../split/split.js";
import { partTokens } from "../tokens/view-tokens.js";
import { argumentsOf } from "./call-arguments.js";
import type { Entry, Passage } from "./model.js";

/** A part of a message, split and counted. */
export interface Draft extends Omit<Passage, "index" | "entry" | "part" | "blocks"> {
  spans: Span[];
  spanTokens: number[];
  /** For each span, whether the caller asked for it to stay. */
  preserved: boolean[];
}

/** A re-encoding that saves less than this is not worth a text that differs from the original. */
const LEAST_SAVING = 0.03;
const LINE_NUMBER = /^ *(\d+)(?:[→\t]|:(?!\d))/;
const ERROR = /^.{0,60}\b(?:error|traceback|exception|panic|fatal)\b/is;

const isProtected = ({ call, message }: Entry, settings: Settings): boolean =>
  message.role === "tool" && protectsTool(settings, call?.name ?? message.name ?? "");

function preservedSpans(text: string, spans: readonly Span[], patterns: readonly RegExp[]): boolean[] {
  const preserved = spans.map(() => false);
  for (const pattern of patterns) {
    let at = 0;
    for (const { 0: match, index } of text.matchAll(pattern)) {
      if (!match) continue;
      while (spans[at].end <= index) at++;
      for (let span = at; span < spans.length && spans[span].start < index + match.length; span++)
        preserved[span] = true;
    }
  }
  return preserved;
}

/** A listing that shows other line numbers than its own, such as the middle of a file, would make a range misread. */
function hasOtherNumbers(text: string, spans: readonly Span[]): boolean {
  const others = spans.filter(({ start, firstLine }) => {
    const shown = LINE_NUMBER.exec(text.slice(start, start + 10))?.[1];
    return shown !== undefined && Number(shown) !== firstLine;
  });
  return others.length > 1;
}

function split(text: string, style: Style, { counter, forcePreserve }: Settings): Draft {
  const spans = splitText(text, style);
  const spanTokens = counter.countStretches(
    text,
    spans.map((span) => span.end),
  );
  const tokens = spanTokens.reduce((sum, count) => sum + count, 0);
  return {
    ...whole("text", text, tokens, false),
    numbered: style === "output" && !hasOtherNumbers(text, spans),
    outline: style === "outline",
    reference: spans.some(({ kind }) => kind === "gap")
      ? findGaps(text).find((gap) => gap.reference)?.reference
      : undefined,
    spans,
    spanTokens,
    preserved: preservedSpans(text, spans, forcePreserve),
  };
}

function draftOutput(original: string, entry: Entry, settings: Settings): Draft {
  if (isProtected(entry, settings)) {
    const draft = split(original, "output", settings);
    draft.preserved.fill(true);
    return draft;
  }
  const gaps = earlierGaps(original);
  if (gaps.length > 0) {
    // Only an outline has whole lines cut without their numbers.
    const wasOutline = gaps.some(({ start, lines }) => !lines && original[start - 1] === "\n");
    return split(original, wasOutline ? "outline" : "output", settings);
  }
  const dense = settings.forcePreserve.some((pattern) => original.search(pattern) >= 0) ? undefined : densify(original);
  if (dense) {
    const draft = split(dense.text, dense.sameLines ? "output" : "outline", settings);
    draft.reencoded = true;
    draft.original = original;
    draft.originalTokens = settings.counter.count(original);
    draft.exactWhileFresh = dense.keepWhileFresh || entry.message.isError === true || ERROR.test(original.slice(0, 80));
    if (draft.tokens < (1 - LEAST_SAVING) * draft.originalTokens) return draft;
  }
  return split(original, "output", settings);
}

function whole(kind: Passage["kind"], text: string, tokens: number, preserved: boolean): Draft {
  return {
    kind,
    original: text,
    originalTokens: tokens,
    text,
    tokens,
    reencoded: false,
    numbered: false,
    outline: false,
    exactWhileFresh: false,
    ownsReference: false,
    arguments: undefined,
    reference: undefined,
    spans: [{ start: 0, end: text.length, kind: "lines", firstLine: 1, lastLine: 1, needs: -1 }],
    spanTokens: [tokens],
    preserved: [preserved],
  };
}

/** Undefined for a part that only goes with its whole turn. */
export function draftPassage(part: ViewPart, entry: Entry, settings: Settings): Draft | undefined {
  if (part.kind === "text") {
    if (entry.source === "instruction") return whole("text", part.text, partTokens(part, settings.counter), false);
    if (entry.source === "output") return draftOutput(part.text, entry, settings);
    return split(part.text, entry.source === "assistant" ? "agent" : "prose", settings);
  }
  if (part.kind === "call") {
    const args = argumentsOf(part.arguments);
    const text = args.map(({ value }) => value).join("\n");
    const wanted = settings.forcePreserve.some(
      (pattern) => `${part.name} ${part.arguments}\n${text}`.search(pattern) >= 0,
    );
    return { ...whole("call", text, partTokens(part, settings.counter), wanted), arguments: args };
  }
  if (part.kind === "media" && part.image && (entry.source === "output" || entry.source === "user")) {
    return { ...whole("image", "", part.tokens, isProtected(entry, settings)), original: part.data ?? "" };
  }
  return undefined;
}
