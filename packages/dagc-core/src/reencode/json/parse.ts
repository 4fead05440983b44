import { LITERAL, matchEnd, quotedEnd, spellKey, spellString } from "./scalars.js";
import { type Branch, MALFORMED, MAX_DEPTH, sizeOf, type Tree, unlessMalformed } from "./tree.js";

// Most strings are ASCII words, which one match both delimits and clears for use without quotes.
const PLAIN_KEY = /"[\w.@/-]+"/y;
const PLAIN_STRING = /"(?!(?:true|false|null|none|nan)")[a-z_/][\w.@/-]*"/iy;

/** Reads the JSON object or array that opens at `start`, and says where it ends. */
export function parseJson(text: string, start: number): { tree: Branch; end: number } | undefined {
  let at = start;

  function peek(): string | undefined {
    let code = text.charCodeAt(at);
    while (code === 32 || code === 10 || code === 13 || code === 9) code = text.charCodeAt(++at);
    return text[at];
  }

  function take(char: string): boolean {
    if (peek() !== char) return false;
    at++;
    return true;
  }

  function takeUpTo(end: number): string {
    if (end === -1) throw MALFORMED;
    const taken = text.slice(at, end);
    at = end;
    return taken;
  }

  function string(plain: RegExp, spell: (value: string) => string): string {
    const end = matchEnd(plain, text, at);
    if (end === -1) return spell(JSON.parse(takeUpTo(quotedEnd(text, at))));
    const word = text.slice(at + 1, end - 1);
    at = end;
    return word;
  }

  function value(depth: number): Tree {
    const first = peek();
    if (first === '"') return string(PLAIN_STRING, spellString);
    return first === "{" || first === "[" ? branch(depth + 1) : takeUpTo(matchEnd(LITERAL, text, at));
  }

  function branch(depth: number): Branch {
    if (depth > MAX_DEPTH) throw MALFORMED;
    const keys: string[] | undefined = text[at++] === "{" ? [] : undefined;
    const close = keys ? "}" : "]";
    const values: Tree[] = [];
    let size = 2;
    while (!take(close)) {
      if (values.length > 0 && !take(",")) throw MALFORMED;
      if (keys) {
        if (peek() !== '"') throw MALFORMED;
        const key = string(PLAIN_KEY, spellKey);
        if (!take(":")) throw MALFORMED;
        keys.push(key);
        size += key.length + 1;
      }
      const item = value(depth);
      values.push(item);
      size += sizeOf(item) + 1;
    }
    return { keys, values, size };
  }

  return unlessMalformed(() => ({ tree: branch(1), end: at }));
}
