import type { Node } from "web-tree-sitter";
import type { Entry } from "../outline.js";
import type { Walker } from "./walker.js";

/** What one kind of syntax node adds to the outline. */
export type Rule = (node: Node, walker: Walker) => Entry[];

/** All that is particular to one programming language. */
export interface Grammar {
  /** The name of its parser in `@vscode/tree-sitter-wasm`. */
  parser: string;
  extensions: readonly string[];
  /** Recognises the language in a fragment whose name has no extension. */
  telltale?: RegExp;
  commentMark: "//" | "#";
  /** By node type. Nodes of other types are left out. */
  rules: Readonly<Record<string, Rule>>;
  /** The types of the expressions that hold a function's body. */
  lambdas: readonly string[];
  /** The types of the members that a line break alone may separate, so that they need a `;` on one line. */
  lineSeparated?: readonly string[];
  /** The doc that stands inside a module's or a declaration's body. */
  docstring?: (body: Node) => string | undefined;
  /** Rewrites valid code that the parser is known to misread. */
  mend?: (source: string) => string;
  /** What it takes to parse a piece of a file by itself. */
  repair: {
    /** What closes a block. */
    close: string;
    /** The header of a class that can hold methods which were found without their own. */
    host?: string;
    /** What a file must hold before any code. */
    preamble?: string;
  };
}
