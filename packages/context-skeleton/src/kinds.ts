import { win32 } from "node:path";
import { GRAMMARS } from "./code/languages/index.js";
import { readCode } from "./code/read-code.js";
import { rereadCode } from "./code/reread.js";
import { readJson } from "./documents/json.js";
import { readMarkdown } from "./documents/markdown.js";
import { readYaml } from "./documents/yaml.js";
import type { Outline } from "./outline.js";

/** A built-in kind of content. Where a reader gives undefined, the content is shortened as plain text. */
export interface Kind {
  name: string;
  extensions: readonly string[];
  telltale?: RegExp;
  read(text: string, fileName: string): Outline | undefined | Promise<Outline | undefined>;
  /** Reads this kind's own rendering at depth 1 or 2. */
  reread(skeleton: string): Outline | undefined;
}

const readNothing = (): undefined => undefined;
const TEXT: Kind = { name: "text", extensions: [], read: readNothing, reread: readNothing };

export const KINDS: readonly Kind[] = [
  {
    name: "json",
    extensions: [".json", ".jsonc", ".jsonl", ".ipynb"],
    telltale: /^\s*(?:\[\s*)?\{\s*"/,
    read: readJson,
    reread: readYaml,
  },
  { name: "yaml", extensions: [".yaml", ".yml"], read: readYaml, reread: readYaml },
  {
    name: "markdown",
    extensions: [".md", ".mdx", ".markdown"],
    telltale: /^(?:```|## \w)/m,
    read: readMarkdown,
    reread: readMarkdown,
  },
  ...Object.entries(GRAMMARS).map(
    ([name, grammar]): Kind => ({
      name,
      extensions: grammar.extensions,
      telltale: grammar.telltale,
      read: (text, fileName) => readCode(text, grammar, fileName),
      reread: (skeleton) => rereadCode(skeleton, grammar.commentMark),
    }),
  ),
  TEXT,
];

const BY_EXTENSION = new Map(KINDS.flatMap((kind) => kind.extensions.map((extension) => [extension, kind])));
/** A language gives itself away early, if at all. */
const TELLTALE_LENGTH = 4_000;

/** With either kind of slash. */
export const fileNameOf = win32.basename;

export function kindOf(path: string, content: string): Kind {
  // A place may follow the name, as in `app.ts:10-40` or `app.ts#L10`.
  const extension = /(\.[a-z]\w*)(?:[:#][^.]*)?$/.exec(fileNameOf(path).toLowerCase())?.[1];
  if (extension) return BY_EXTENSION.get(extension) ?? TEXT;
  const start = asSaved(content.slice(0, TELLTALE_LENGTH));
  return KINDS.find(({ telltale }) => telltale?.test(start)) ?? TEXT;
}

const LINE_NUMBER = /^ *\d+(?:[\t→]| ?\| ?|$)/;

/** The text with Unix line ends, and without the line numbers that agents' file readers put before each line. */
export function asSaved(content: string): string {
  const text = content.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  if (!/^ *\d+(?:[\t→]| ?\|)/m.test(text.slice(0, TELLTALE_LENGTH))) return text;
  const lines = text.split("\n").filter(Boolean);
  const numbered = lines.filter((line) => LINE_NUMBER.test(line));
  return numbered.length > lines.length / 2 ? numbered.map((line) => line.replace(LINE_NUMBER, "")).join("\n") : text;
}
