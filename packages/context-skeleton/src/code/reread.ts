import { DEEPEST_NESTING, type Entry, type Outline, outlineOf } from "../outline.js";

const DOC_LINE = /^(?:\/\/|#) /;
const KEYWORD_AND_NAME =
  /(?:^| )(?:class|interface|struct|union|enum|trait|record|namespace|module|mod|type|impl|def|fn|func|function\*?|const|let|var|static|macro_rules!|#define)\s+(?:(?:class|enum|struct|fn|mut)\s+)?(?:self\.)?([\p{L}_$][\p{L}\p{N}_$?!]*)\s*(?:$|[;:=,{]|\(\)|extends\b|implements\b|<)/u;
const NAME_BEFORE_TYPE =
  /^(?:func (?:\(\) )?|(?:type|var|#define) |const (?!enum )(?=\w+(?: \w+)?(?: =|$)))([\p{L}\p{N}_]+)/u;
const NAME = /[#~]?[\p{L}_$][\p{L}\p{N}_$]*/gu;

/**
 * Reads what `outlineOf` rendered at depth 1 or 2, so that a skeleton can go lower without its source.
 * Those lines are no longer code that a parser accepts, but each holds one declaration.
 */
export function rereadCode(skeleton: string, commentMark: string): Outline {
  const top: Entry[] = [];
  const open: Entry[] = [];
  let doc: string | undefined;
  for (const line of skeleton.split("\n")) {
    const signature = line.trim();
    if (signature === "" || DOC_LINE.test(signature)) {
      doc = signature.replace(DOC_LINE, "");
      continue;
    }
    open.length = Math.min(open.length, line.search(/\S/), DEEPEST_NESTING);
    const parent = open.at(-1);
    const holdsFields = parent !== undefined && !/\b(?:namespace|module|mod|global)\b/.test(parent.signature);
    const bare = withoutBrackets(signature);
    const isField =
      /^(?:package |namespace .*\\)/.test(bare) ||
      (holdsFields && !/^[^:=]*\(\)|=>$|\b(?:def|class|module|enum) /.test(bare));
    const entry: Entry = { kind: isField ? "field" : "value", names: declaredIn(signature, bare), signature, doc };
    if (parent) parent.children ??= [];
    (parent?.children ?? top).push(entry);
    open.push(entry);
    doc = undefined;
  }
  return outlineOf(top, commentMark);
}

function declaredIn(signature: string, bare: string): string[] {
  const list = /^(?:export (?:type )?\{|module\.exports = \{|from \S+ import |pub use )([^}]*)/.exec(signature);
  if (list) return list[1].split(",").flatMap((item) => item.match(NAME)?.slice(-1) ?? []);
  if (bare.startsWith("export *")) return /^export \* as (\S+)/.exec(bare)?.slice(1) ?? [];
  const name =
    (NAME_BEFORE_TYPE.exec(bare) ?? KEYWORD_AND_NAME.exec(bare))?.[1] ??
    bare
      .split(/\(|=|(?<!:):(?!:)/)[0]
      .match(NAME)
      ?.at(-1);
  return name && name !== "constructor" && name !== "default" ? [name] : [];
}

/** Empties parentheses, and drops decorators and all that stands in square or angle brackets. */
function withoutBrackets(signature: string): string {
  let bare = "";
  let depth = 0;
  for (const piece of signature.split(/(=>|->| [<>]=? |<<|[()[\]<>])/)) {
    if (/^[([<]$/.test(piece)) bare += depth++ === 0 && piece === "(" ? "()" : "";
    else if (/^[)\]>]$/.test(piece)) depth = Math.max(0, depth - 1);
    else if (depth === 0) bare += piece;
  }
  return bare.replace(/^(?:(?:@[\w.]+(?:\(\))?|#)? )+/, "").replace(/^pub\(\)/, "pub");
}
