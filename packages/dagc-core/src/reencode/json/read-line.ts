import type { Column } from "./columns.js";
import { LITERAL, matchEnd, quotedEnd, WORD } from "./scalars.js";
import { MALFORMED, MAX_DEPTH } from "./tree.js";

/** Reads one dense line from left to right. What it reads comes back as JSON text. */
export class LineReader {
  readonly #line: string;
  #at: number;

  constructor(line: string, at: number) {
    this.#line = line;
    this.#at = at;
  }

  get isDone(): boolean {
    return this.#at >= this.#line.length;
  }

  take(expected: string): boolean {
    if (!this.#line.startsWith(expected, this.#at)) return false;
    this.#at += expected.length;
    return true;
  }

  expect(expected: string): void {
    if (!this.take(expected)) throw MALFORMED;
  }

  /** Returns `result` if the line has been read to its end. */
  finish<T>(result: T): T {
    if (!this.isDone) throw MALFORMED;
    return result;
  }

  /** The key that stands here, if one does and `follower` comes after it. */
  keyBefore(follower: string): string | undefined {
    const end = this.#scalarEnd();
    if (end === -1 || !this.#line.startsWith(follower, end)) return undefined;
    const key = this.#string();
    this.#at += follower.length;
    return key;
  }

  /** Fields separated by spaces; none if no field starts here. */
  fields(depth = 0): string[] {
    const fields: string[] = [];
    do {
      const key = this.keyBefore("=");
      if (key === undefined && fields.length > 0) throw MALFORMED;
      if (key !== undefined) fields.push(`${key}:${this.value(depth)}`);
    } while (fields.length > 0 && this.take(" "));
    return fields;
  }

  value(depth = 0): string {
    if (depth > MAX_DEPTH) throw MALFORMED;
    if (this.take("{")) return `{${this.#closed(this.fields(depth + 1), "}")}}`;
    if (this.take("[]")) return "[]";
    if (this.take("["))
      return `[${this.#closed(
        this.#list(() => this.value(depth + 1)),
        "]",
      )}]`;
    const start = this.#at;
    const end = matchEnd(LITERAL, this.#line, start);
    if (end === -1 || end !== this.#scalarEnd()) return this.#string();
    this.#at = end;
    return this.#line.slice(start, end);
  }

  columns(depth = 0): Column[] {
    if (depth > MAX_DEPTH) throw MALFORMED;
    return this.#list(() => {
      const key = this.#string();
      return { key, parts: this.take("{") ? this.#closed(this.columns(depth + 1), "}") : undefined };
    });
  }

  row(columns: readonly Column[]): string {
    const fields = columns.flatMap(({ key, parts }, at) => {
      if (at > 0) this.expect(",");
      if (this.isDone || this.#line[this.#at] === ",") return [];
      if (!parts) return `${key}:${this.value()}`;
      this.expect("{");
      return `${key}:${this.#closed(this.row(parts), "}")}`;
    });
    return `{${fields}}`;
  }

  #list<T>(read: () => T): T[] {
    const items = [read()];
    while (this.take(",")) items.push(read());
    return items;
  }

  #closed<T>(result: T, close: string): T {
    this.expect(close);
    return result;
  }

  #scalarEnd(): number {
    return this.#line[this.#at] === '"' ? quotedEnd(this.#line, this.#at) : matchEnd(WORD, this.#line, this.#at);
  }

  #string(): string {
    const end = this.#scalarEnd();
    if (end === -1) throw MALFORMED;
    const spelling = this.#line.slice(this.#at, end);
    this.#at = end;
    return JSON.stringify(spelling[0] === '"' ? JSON.parse(spelling) : spelling);
  }
}
