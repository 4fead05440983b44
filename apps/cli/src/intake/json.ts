import { tryParse } from "@dagc/app-kit/json";
import { LIMITS, pastLimit } from "@dagc/core/json";
import { printParseErrorCode, visit } from "jsonc-parser";
import { LineError } from "./line-error.js";
import { utf8Text } from "./utf8.js";

const QUOTED_CHARACTERS = 20;

function syntaxError(text: string, offset: number, code: string): LineError {
  const before = text.slice(0, offset);
  const found = text.slice(offset, offset + QUOTED_CHARACTERS).split(/[\r\n]/)[0];
  const words = code.replace(/\B[A-Z]/g, " $&").toLowerCase();
  const isTrailingComma = /^[\]}]/.test(found) && before.trimEnd().endsWith(",");
  const cause = isTrailingComma ? "a trailing comma" : words.replace("invalid comment token", "a comment");
  const place = found ? `at column ${offset - before.lastIndexOf("\n")}, near ${JSON.stringify(found)}` : "at the end";
  return new LineError(`not valid JSON: ${cause} ${place}`, before);
}

/** `JSON.parse` does not always say where, so a second parser finds the place. */
function throwFirstFault(text: string): void {
  let depth = 0;
  const enter = (): void => {
    if (++depth > LIMITS.depth) throw pastLimit(LIMITS.depth, "levels of nesting");
  };
  const leave = (): void => void depth--;
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError(code, offset) {
        throw syntaxError(text, offset, printParseErrorCode(code));
      },
    },
    { disallowComments: true },
  );
}

/** Runs `parse` on the text of these bytes. A failure tells its line and cause. */
export function parseJson<Parsed>(bytes: Uint8Array, parse: (text: string) => Parsed): Parsed {
  const text = utf8Text(bytes);
  try {
    return parse(text);
  } catch (error) {
    throwFirstFault(text);
    throw error;
  }
}

/** The value, or nothing when the bytes are not JSON. */
export const tryJson = (bytes: Uint8Array): unknown => tryParse(new TextDecoder().decode(bytes));
