import type { Entry } from "../outline.js";
import type { Grammar } from "./grammar.js";

type Read = (source: string) => { entries: Entry[]; isSound: boolean } | undefined;

/** A namespace, a class and a class within it. */
const DEEPEST_REPAIR = 3;
const LONGEST_HEADER_LINES = 40;
const CONTINUES_BLOCK = /^(?:[)\]{}>|&?:.,]|(?:end|else|elif|except|finally|where|extends|implements)\b)/;
const LEADS_INTO_BLOCK = /^(?:\/[/*]|\*|#(?!\s*(?:define|include|if|endif|else|pragma))|@|\[|template\b)/;
const ACCESS_LABEL = /^(?:public|private|protected):/;
/** Inside a class, `if (x) {` parses as a method. */
const STATEMENT = /^(?:if|for|foreach|while|switch|catch|return|await|throw|else|new|super|using|lock|with)\b/;

/**
 * Reads a damaged or partial file by its indentation: each block is parsed by itself, so that an error spoils no other.
 * Of a block that is damaged itself, the header is parsed alone, and then each member under that header.
 */
export function salvage(text: string, { repair }: Grammar, read: Read): Entry[] {
  const parseWithin = (headers: readonly string[], lines: readonly string[], closers: number) => {
    const closing = `\n${repair.close}`.repeat(headers.length + closers);
    const parsed = read(`${[...headers, ...lines].join("\n")}${closing}\n`);
    const entries = headers.reduce((found) => found.at(-1)?.children ?? [], parsed?.entries ?? []);
    return { entries, isSound: parsed?.isSound };
  };

  const readBlock = (headers: readonly string[], block: readonly string[]): Entry[] => {
    const intact = parseWithin(headers, block, 0);
    if (intact.isSound) return intact.entries;
    const length = headerLength(block);
    const header = block.slice(0, length);
    const [entry] = parseWithin(headers, header, 1).entries;
    if (entry?.kind !== "container" || headers.length >= DEEPEST_REPAIR) return entry ? [entry] : [];
    const within = [...headers, header.join("\n")];
    return [{ ...entry, children: blocksOf(block.slice(length)).flatMap((member) => readBlock(within, member)) }];
  };

  return blocksOf(text.split("\n")).flatMap((block) => {
    if (indentOf(block[firstCodeLine(block)]) === 0) return readBlock([], block);
    // Its beginning is lost, so this is either a member or a statement of some body.
    if (!repair.host || !isDefinition(block)) return [];
    const members = readBlock([repair.host], block);
    return members.filter(({ kind, signature }) => kind !== "field" && !STATEMENT.test(signature));
  });
}

/** Tells a method or a nested class from a call or a local variable, which may parse as members too. */
function isDefinition(block: readonly string[]): boolean {
  const header = block.slice(firstCodeLine(block), headerLength(block)).join(" ").trim();
  if (/^(?:[a-z]+ )*(?:def|fn|class|interface|struct|module) |^(?:[a-z]+ )*function &?\w/.test(header)) return true;
  const beforeParameters = header.split("(", 1)[0];
  if (beforeParameters === header || /[=.]|: /.test(beforeParameters)) return false;
  const hasBody = /\{(?:.{0,200}\})?$/.test(header) && !/(?:=>|[(,]) ?\{$|\bfunction ?\(/.test(header);
  return hasBody || /[\w>*&] [*&]?\w+$/.test(beforeParameters);
}

function firstCodeLine(block: readonly string[]): number {
  const at = block.findIndex((line) => !LEADS_INTO_BLOCK.test(line.trim()));
  return Math.max(0, at);
}

const indentOf = (line: string): number => line.search(/\S/);

/** A block starts at a line that is indented no further than the block before it, with the comments above that line. */
function blocksOf(lines: readonly string[]): string[][] {
  const blocks: string[][] = [];
  let indent = Number.POSITIVE_INFINITY;
  let isLeadIn = false;
  for (const line of lines) {
    const code = line.trim();
    if (code === "" || ACCESS_LABEL.test(code)) continue;
    const isOuter = indentOf(line) <= indent;
    if (blocks.length === 0 || (isOuter && !isLeadIn && !CONTINUES_BLOCK.test(code))) blocks.push([]);
    blocks[blocks.length - 1].push(line);
    if (!isOuter) continue;
    isLeadIn = LEADS_INTO_BLOCK.test(code);
    if (!/^(?:[*#]|\/\/)/.test(code)) indent = indentOf(line);
  }
  return blocks;
}

/** The lines up to the one that opens the body. */
function headerLength(block: readonly string[]): number {
  const first = firstCodeLine(block);
  let open = 0;
  for (let at = first; at < Math.min(block.length, first + LONGEST_HEADER_LINES); at++) {
    const line = block[at].trimEnd();
    open += line.split("(").length - line.split(")").length;
    const next = block[at + 1] ?? "";
    const goesOn = /[,<=|&]$/.test(line) || /^\s*(?:[{>:]|(?:where|extends|implements|throws)\b)/.test(next);
    if (open <= 0 && (line.endsWith("{") || !goesOn)) return at + 1;
  }
  return first + 1;
}
