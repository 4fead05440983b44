import type { Node } from "web-tree-sitter";
import { type Entry, namesIn, type Outline, outlineOf } from "../outline.js";
import { startsInsideBlock, withoutCutComments } from "./excerpt.js";
import type { Grammar } from "./grammar.js";
import { loadParser } from "./parsers.js";
import { salvage } from "./salvage.js";
import { Walker } from "./walker.js";

interface Reading {
  entries: Entry[];
  imports: string[];
  doc?: string;
  hasError: boolean;
  /** Its errors, if any, left the structure right. */
  isSound: boolean;
}

/** The outline of a source file, or of part of one. Undefined when it is damaged and nothing in it can be read. */
export async function readCode(code: string, grammar: Grammar, fileName: string): Promise<Outline | undefined> {
  const parse = await loadParser(grammar.parser);
  const { preamble } = grammar.repair;
  const read = (piece: string): Reading | undefined => {
    const source = preamble && !piece.includes(preamble) ? `${preamble}\n${piece}` : piece;
    return parse(source, (root) => readTree(root, new Walker(source, grammar, fileName)));
  };

  const text = grammar.mend?.(code) ?? code;
  const file = read(text);
  let entries = file?.entries ?? [];
  const isExcerpt = startsInsideBlock(text, file?.hasError ?? true);
  const uncut = isExcerpt || file?.hasError ? withoutCutComments(text, grammar) : text;
  if (isExcerpt || !file?.isSound || uncut !== text) {
    const salvaged = salvage(uncut, grammar, read);
    // From inside a block, the parser takes whatever it meets for the module's own declarations.
    if (isExcerpt || namesIn(salvaged).length >= namesIn(entries).length) entries = salvaged;
    if (entries.length === 0) return undefined;
  }
  const moduleDoc: Entry[] = file?.doc ? [{ kind: "field", names: [], signature: "", doc: file.doc }] : [];
  return outlineOf([...moduleDoc, ...entries], grammar.commentMark, file?.imports);
}

function readTree(root: Node, walker: Walker): Reading {
  const { hasError, namedChildren } = root;
  const isSound = !hasError || hasOnlyLocalErrors(root, walker);
  // A parse that has lost its place lifts local declarations to the top. Their indentation gives them away.
  const topLevel = isSound
    ? namedChildren
    : namedChildren.flatMap((it) => (it.isError ? it.namedChildren : it)).filter((it) => it.startPosition.column === 0);
  const entries = walker.readAll(topLevel);
  return { entries, imports: walker.imports, doc: walker.grammar.docstring?.(root), hasError, isSound };
}

/** Whether every error is only a few characters that the grammar does not know. */
function hasOnlyLocalErrors(root: Node, walker: Walker): boolean {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.isMissing && /^(?:[})]|end)$/.test(node.type)) return false;
    if (!node.isError) for (const inner of node.children) inner.hasError && pending.push(inner);
    else if (/[\n{}"'`]/.test(walker.text(node))) return false;
  }
  return true;
}
