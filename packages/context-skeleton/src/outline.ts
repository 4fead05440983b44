/** One declaration, heading or key, with those nested in it. */
export interface Entry {
  /** A `field` is a member that holds data. It shows from depth 1, where the others show from depth 0. */
  kind: "function" | "container" | "value" | "field";
  names: string[];
  /** One line. */
  signature: string;
  doc?: string;
  children?: Entry[];
}

export interface Outline {
  /** The text at depths 0, 1 and 2. */
  renderings: readonly [string, string, string];
  /** The names that the content defines. */
  names: string[];
  /** The modules that it imports, as it spells them. */
  imports: string[];
}

/** Nothing written by hand nests deeper, and the limit keeps recursion off the end of the stack. */
export const DEEPEST_NESTING = 64;

/** Renders entries as one line each, with members indented, and docs as comments that start with `commentMark`. */
export function outlineOf(entries: Entry[], commentMark: string, imports: string[] = []): Outline {
  return {
    renderings: [listNames(entries), listSignatures(entries, ""), listSignatures(entries, "", commentMark)],
    names: [...new Set(namesIn(entries))],
    imports,
  };
}

export function namesIn(entries: readonly Entry[]): string[] {
  return entries.flatMap(({ kind, names, children = [] }) => (kind === "field" ? [] : names.concat(namesIn(children))));
}

/** Spaces, because a comma would be a third of the tokens: `Cache{get set} createCache`. */
function listNames(entries: readonly Entry[]): string {
  const listed = entries.flatMap(({ kind, names, children = [] }) => {
    if (kind === "field") return [];
    const members = listNames(children);
    return members ? [names.length > 0 ? `${names.join(" ")}{${members}}` : members] : names;
  });
  return [...new Set(listed)].join(" ");
}

function listSignatures(entries: readonly Entry[], indent: string, commentMark?: string): string {
  return entries
    .map(({ signature, doc, children }) => {
      const comment = commentMark && doc ? `${indent}${commentMark} ${doc}\n` : "";
      const members = children?.length ? `\n${listSignatures(children, `${indent} `, commentMark)}` : "";
      return signature ? `${comment}${indent}${signature}${members}` : comment.trimEnd();
    })
    .filter(Boolean)
    .join("\n");
}
