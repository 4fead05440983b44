import { isUtf8 } from "node:buffer";
import { LIMITS, pastLimit } from "@dagc/core/json";
import { type ParseError, parse, printParseErrorCode, visit } from "jsonc-parser";

/** A number as it was spelled. Core's `jsonText` writes it back digit for digit. */
class SpelledNumber {
  readonly isLosslessNumber = true;
  readonly #spelling: string;

  constructor(spelling: string) {
    this.#spelling = spelling;
  }

  toString(): string {
    return this.#spelling;
  }

  toJSON(): number {
    return Number(this.#spelling);
  }
}

const isCanonical = (spelling: string): boolean => String(Number(spelling)) === spelling;

function stringEnd(text: string, open: number): number {
  for (let at = text.indexOf('"', open + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return text.length;
}

/** Whether `JSON.parse` keeps every number's spelling and every key's place. It also refuses deep nesting. */
function survivesParsing(text: string): boolean {
  // JavaScript moves keys that are whole numbers to the front.
  const token = /[[\]{}]|"(?:\d+"\s*:)?|-?\d[\d.eE+-]*/g;
  let survives = true;
  let depth = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [found] = match;
    if (found === '"') token.lastIndex = stringEnd(text, match.index);
    else if (found === "[" || found === "{") depth++;
    else if (found === "]" || found === "}") depth--;
    else survives &&= isCanonical(found);
    if (depth > LIMITS.depth) throw pastLimit(LIMITS.depth, "levels of nesting");
  }
  return survives;
}

function objectOf(members: Map<string, unknown>): object {
  const object = Object.fromEntries(members);
  const keys = [...members.keys()];
  return Object.keys(object).every((key, at) => key === keys[at]) ? object : new Proxy(object, { ownKeys: () => keys });
}

function parseSpelled(text: string): unknown {
  const open: { members: Map<string, unknown> | unknown[]; key: string }[] = [{ members: [], key: "" }];
  const add = (value: unknown): void => {
    const { members, key } = open[open.length - 1];
    if (Array.isArray(members)) members.push(value);
    else members.set(key, value);
  };
  const close = (): void => {
    const members = open.pop()?.members ?? [];
    add(Array.isArray(members) ? members : objectOf(members));
  };
  visit(text, {
    onObjectBegin: () => void open.push({ members: new Map(), key: "" }),
    onArrayBegin: () => void open.push({ members: [], key: "" }),
    onObjectProperty(key) {
      open[open.length - 1].key = key;
    },
    onObjectEnd: close,
    onArrayEnd: close,
    onLiteralValue(value, offset, length) {
      const spelling = typeof value === "number" ? text.slice(offset, offset + length) : undefined;
      add(spelling === undefined || isCanonical(spelling) ? value : new SpelledNumber(spelling));
    },
  });
  return [...open[0].members.values()][0];
}

export class BrokenJsonError extends Error {
  /** Counted from 0, within the text that was parsed. */
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

const QUOTED_CHARACTERS = 20;

/** `JSON.parse` does not always say where, so a second parser finds the place. */
function syntaxError(text: string): BrokenJsonError {
  const errors: ParseError[] = [];
  parse(text, errors, { disallowComments: true });
  const { offset = 0, error } = errors[0] ?? {};
  const before = text.slice(0, offset).split("\n");
  const found = text.slice(offset, offset + QUOTED_CHARACTERS).split(/[\r\n]/)[0];
  const words =
    error === undefined
      ? ""
      : printParseErrorCode(error)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase();
  const isTrailingComma = /^[\]}]/.test(found) && text.slice(0, offset).trimEnd().endsWith(",");
  const cause = isTrailingComma ? "a trailing comma" : words.replace("invalid comment token", "a comment");
  const place =
    found === "" ? "at the end" : `at column ${before[before.length - 1].length + 1}, near ${JSON.stringify(found)}`;
  return new BrokenJsonError(`not valid JSON: ${cause} ${place}`, before.length - 1);
}

/** With `exact`, numbers that JavaScript would change and the order of keys are kept for `jsonText`. */
export function parseJson(bytes: Uint8Array, exact: boolean): unknown {
  // Files that were joined have a byte order mark in the middle.
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    .toString()
    .replace(/^\uFEFF/, "");
  if (!isUtf8(bytes) || text.includes("\0")) {
    const line = text.slice(0, text.search(/[\uFFFD\0]/)).split("\n").length - 1;
    throw new BrokenJsonError("not UTF-8 text: save the file with the UTF-8 encoding", line);
  }
  const survives = survivesParsing(text);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw syntaxError(text);
  }
  return survives || !exact ? value : parseSpelled(text);
}
