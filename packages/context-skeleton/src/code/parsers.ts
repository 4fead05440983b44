import { createRequire } from "node:module";
import type { Node, Parser } from "web-tree-sitter";

/**
 * The parser reports progress every hundred steps or so, and real code takes about a step a character. Recovering from
 * errors can take quadratic time, so a parse that needs many more is given up. Counting steps keeps that repeatable.
 */
const REPORTS_PER_CHARACTER = 0.1;
const FREE_REPORTS = 100;

/** Gives the syntax tree of `text` to `read`, and frees it. Undefined when the text is too garbled to parse. */
type Parse = <T>(text: string, read: (root: Node) => T) => T | undefined;

// WebAssembly modules cannot be unloaded, so each is loaded once for the process.
let runtime: Promise<typeof import("web-tree-sitter")> | undefined;
const loaded = new Map<string, Promise<Parse>>();

export function loadParser(name: string): Promise<Parse> {
  const parse = loaded.get(name) ?? load(name);
  loaded.set(name, parse);
  return parse;
}

async function load(name: string): Promise<Parse> {
  runtime ??= import("web-tree-sitter").then((module) => module.Parser.init().then(() => module));
  const { Language, Parser } = await runtime;
  const file = createRequire(import.meta.url).resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`);
  return parseWith(new Parser().setLanguage(await Language.load(file)));
}

/** The runtime copies all that it is handed whenever it steps back, so small pieces are faster. */
const PIECE_LENGTH = 1024;

function parseWith(parser: Parser): Parse {
  return (text, read) => {
    let reportsLeft = FREE_REPORTS + text.length * REPORTS_PER_CHARACTER;
    const tree = parser.parse((at) => text.slice(at, at + PIECE_LENGTH), null, {
      progressCallback: () => --reportsLeft < 0,
    });
    if (!tree) {
      parser.reset();
      return undefined;
    }
    try {
      return read(tree.rootNode);
    } finally {
      tree.delete();
    }
  };
}
