import type { Node } from "web-tree-sitter";
import { DEEPEST_NESTING, type Entry } from "../outline.js";
import { firstSentence } from "../summary.js";
import type { Grammar } from "./grammar.js";
import { COMMENTS, oneLine } from "./one-line.js";

/** Nodes that stand before a declaration, as its siblings, and belong to it. */
const PREFIXES = ["decorator", "attribute_item"];
const COMMENT_MARKS = /^\s*(?:\/\/[/!]?|\/\*[*!]?|\*(?!\/)|#)|\*\/\s*$|<\/?summary>/g;
const FOR_TOOLS = /^\s*(?:eslint|biome-|prettier-|@ts-|@__|#__|go:|nolint|noqa|type:|pylint|rubocop|frozen_string|!\/)/;

/** Applies a grammar's rules to the declarations of one syntax tree. It never enters a function's body. */
export class Walker {
  readonly source: string;
  readonly grammar: Grammar;
  readonly fileName: string;
  readonly imports: string[] = [];
  #nesting = 0;

  constructor(source: string, grammar: Grammar, fileName: string) {
    this.source = source;
    this.grammar = grammar;
    this.fileName = fileName;
  }

  read(node: Node | null): Entry[] {
    if (!node || this.#nesting >= DEEPEST_NESTING) return [];
    const { rules } = this.grammar;
    const type = node.type;
    this.#nesting++;
    const entries = Object.hasOwn(rules, type) ? rules[type](node, this) : [];
    this.#nesting--;
    return entries;
  }

  /** Reads a run of siblings, giving each the comments and decorators that stand right above it. */
  readAll(nodes: readonly Node[]): Entry[] {
    const entries: Entry[] = [];
    let comments: Node[] = [];
    let prefix = "";
    for (const node of nodes) {
      const type = node.type;
      const last = comments.at(-1);
      if (last && !prefix && /\n\s*\n/.test(this.source.slice(last.endIndex - 1, node.startIndex))) comments = [];
      if (COMMENTS.includes(type)) {
        if (this.#startsLine(node)) comments.push(node);
      } else if (PREFIXES.includes(type)) {
        prefix += `${this.line(node)} `;
      } else {
        const found = this.read(node);
        if (found.length > 0) {
          found[0].signature = prefix + found[0].signature;
          found[0].doc ??= this.#docIn(comments);
        }
        for (const entry of found) entries.push(entry);
        comments = [];
        prefix = "";
      }
    }
    return entries;
  }

  text(node: Node): string {
    return this.source.slice(node.startIndex, node.endIndex);
  }

  /** The source of `node` up to `stop`, on one line, without comments or a closing semicolon. */
  line(node: Node, stop?: Node | null): string {
    const line = oneLine(this.source, this.grammar, node, stop);
    return line.endsWith(";") ? line.slice(0, -1) : line;
  }

  #startsLine({ startIndex }: Node): boolean {
    let at = startIndex - 1;
    while (this.source[at] === " " || this.source[at] === "\t") at--;
    return at < 0 || this.source[at] === "\n";
  }

  #docIn(comments: readonly Node[]): string | undefined {
    if (comments.length === 0) return undefined;
    const lines = comments
      .flatMap((comment) => this.text(comment).trimEnd().split("\n", 8))
      .map((line) => line.slice(0, 400).replace(COMMENT_MARKS, ""));
    if (lines.some((line) => /copyright|SPDX-License/i.test(line))) return undefined;
    return firstSentence(lines.filter((line) => !FOR_TOOLS.test(line)));
  }
}
