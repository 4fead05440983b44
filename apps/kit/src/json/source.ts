import { DagcError } from "@dagc/types";
import { tryParse } from "./plain.js";
import { type Span, spanOf } from "./spans.js";
import { SpelledNumber } from "./spelled-number.js";

export interface JsonSource {
  text: string;
  /** Its numbers keep their spelling and its keys their order, for a format that turns part of it into text. */
  value: unknown;
  span: Span;
  /** The span of each object and array in `value`. */
  spans: ReadonlyMap<unknown, Span>;
}

/** Gives `value` as it was written, and notes its objects and arrays in `spans`. */
function exact(text: string, value: unknown, span: Span, spans: Map<unknown, Span>): unknown {
  if (typeof value === "number") {
    const spelling = text.slice(span.start, span.end);
    return spelling === String(value) ? value : new SpelledNumber(spelling);
  }
  const { members } = span;
  if (!members) return value;
  const container = value as Record<string | number, unknown>;
  const keys = Array.isArray(value) ? undefined : Object.keys(container);
  if (keys && keys.length !== members.length) {
    // Parsers disagree on which one counts, so no edit is safe.
    throw new DagcError("INVALID_INPUT", `the object at character ${span.start} has a key twice`);
  }
  members.forEach((member, at) => {
    const key = member.key ?? at;
    if (typeof container[key] !== "string") container[key] = exact(text, container[key], member, spans);
  });
  // JavaScript moves keys that are whole numbers to the front.
  const ordered = keys?.some((key, at) => key !== members[at].key)
    ? new Proxy(container, { ownKeys: () => members.map(({ key }) => key as string) })
    : container;
  spans.set(ordered, span);
  return ordered;
}

/** Parses JSON and remembers where everything stood. */
export function parseSource(text: string): JsonSource {
  const value = tryParse(text);
  // The parser's own message quotes the text, which must not reach a log.
  if (value === undefined) throw new DagcError("INVALID_INPUT", "the text is not JSON");
  const span = spanOf(text);
  const spans = new Map<unknown, Span>();
  return { text, value: exact(text, value, span, spans), span, spans };
}
