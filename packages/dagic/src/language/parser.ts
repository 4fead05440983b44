import { MAX_NESTING } from "../limits.js";
import type { Diagnostics } from "./diagnostics.js";
import { Lexer } from "./lexer.js";
import type { Expression, Statement, Syntax } from "./syntax.js";
import { describeToken, habitHint } from "./syntax-hints.js";

const NO_ITEMS: readonly Expression[] = [];
const STATEMENT_HINT = "A statement is `name = expression;` or `function(arguments);`, with no keywords.";
const EXPRESSION_HINT = "Write a string, an array, a name or a call here. A list has no trailing comma.";

/** Reads every statement that it can. After a syntax error it reports it and goes on at the next statement. */
export function parse(source: string, diagnostics: Diagnostics): Syntax {
  return new Parser(source, diagnostics).program();
}

/** A method that returns undefined has reported why. */
class Parser {
  readonly #lexer: Lexer;
  readonly #diagnostics: Diagnostics;
  readonly #statements: Statement[] = [];
  readonly #unreadNames = new Set<string>();

  constructor(source: string, diagnostics: Diagnostics) {
    this.#lexer = new Lexer(source);
    this.#diagnostics = diagnostics;
  }

  program(): Syntax {
    const lexer = this.#lexer;
    while (!lexer.is("end")) {
      const { start } = lexer;
      if (!this.#statement()) this.#skipStatement(start);
    }
    return { statements: this.#statements, unreadNames: this.#unreadNames };
  }

  #statement(): boolean | undefined {
    const lexer = this.#lexer;
    if (!lexer.is("name")) return this.#expected("a statement", STATEMENT_HINT);
    const { text, line, column } = lexer;
    lexer.advance();
    const target = lexer.take("=") ? text : undefined;
    if (target === undefined && !lexer.is("(")) return this.#expected("`=` or `(`", STATEMENT_HINT);
    const value = target === undefined ? this.#list("call", text, line, column, 0) : this.#expression(0);
    const ended = value && this.#semicolon();
    this.#statements.push({ target, value: ended && value, line, column });
    return ended;
  }

  #semicolon(): true | undefined {
    const lexer = this.#lexer;
    if (lexer.take(";")) return true;
    if (!lexer.is("name") && !lexer.is("end")) return this.#expected("`;`", "Check that the brackets match.");
    const place = { line: lexer.previousLine, column: lexer.previousColumn };
    this.#diagnostics.add("SYNTAX", place, "The statement does not end.", "Add `;` here.");
    return true;
  }

  #expression(depth: number): Expression | undefined {
    const lexer = this.#lexer;
    const { line, column } = lexer;
    if (lexer.is("string")) return { kind: "string", text: this.#string(), items: NO_ITEMS, line, column };
    if (lexer.is("[")) return this.#list("array", "", line, column, depth);
    if (!lexer.is("name")) return this.#expected("an expression", EXPRESSION_HINT);
    const { text } = lexer;
    lexer.advance();
    if (lexer.is("(")) return this.#list("call", text, line, column, depth);
    return { kind: "name", text, items: NO_ITEMS, line, column };
  }

  #list(kind: "call" | "array", text: string, line: number, column: number, depth: number): Expression | undefined {
    const lexer = this.#lexer;
    if (depth >= MAX_NESTING) {
      const message = `Calls and arrays nest more than ${MAX_NESTING} deep.`;
      this.#diagnostics.add("LIMIT_EXCEEDED", lexer, message, "Assign the inner parts to names.");
      return undefined;
    }
    const close = kind === "call" ? ")" : "]";
    const items: Expression[] = [];
    lexer.advance();
    if (!lexer.take(close)) {
      do {
        const item = this.#expression(depth + 1);
        if (!item) return undefined;
        items.push(item);
      } while (lexer.take(","));
      if (!lexer.take(close)) {
        const hint = `Separate items with commas, close the ${kind} at ${line}:${column}, and write a quote in a string as \\".`;
        return this.#expected(`\`,\` or \`${close}\``, hint);
      }
    }
    return { kind, text, items, line, column };
  }

  #string(): string {
    const lexer = this.#lexer;
    let value = lexer.source.slice(lexer.start + 1, lexer.end - 1);
    try {
      if (lexer.needsDecoding) value = JSON.parse(lexer.text);
    } catch {
      const hint = "Escapes are JSON's: write a backslash as \\\\ and a tab as \\t.";
      this.#diagnostics.add("SYNTAX", lexer, "The string has a bad escape or a control character.", hint);
    }
    lexer.advance();
    return value;
  }

  #expected(what: string, hint: string): undefined {
    const lexer = this.#lexer;
    const message = `Expected ${what}, but found ${describeToken(lexer)}.`;
    this.#diagnostics.add("SYNTAX", lexer, message, habitHint(lexer) ?? hint);
    return undefined;
  }

  #skipStatement(start: number): void {
    const lexer = this.#lexer;
    // An open string runs to the end of its line, and takes the semicolon with it.
    while (!lexer.is("end") && !lexer.is(";") && !lexer.is("open string")) lexer.advance();
    for (const [name] of lexer.source.slice(start, lexer.end).matchAll(/\w+/g)) this.#unreadNames.add(name);
    lexer.advance();
  }
}
