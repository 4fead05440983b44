import { type Fragment, packFragments } from "../index.js";

/** What a language's own parser finds in one file. All texts are without comments. */
export interface Expectation {
  /** The exported names and public methods, each with its whole signature. */
  signatures: string[];
  /** The statements in function bodies. */
  statements: string[];
  /** The rest of the file. A statement that also stands here proves nothing. */
  outsideBodies: string;
}

/** Shorter statements, such as `return x`, turn up in signatures by chance. */
const SHORTEST_STATEMENT = 12;

/** Layout and separators are free to change. */
const squeeze = (code: string): string => code.replace(/[\s,;\\]/g, "");

/** Compares each file at depth 1 with what `expectationOf` finds in its source. */
export async function checkFidelity(
  files: readonly Fragment[],
  expectationOf: (file: Fragment) => Expectation,
): Promise<{ signatures: number; missing: string[]; statements: number; leaked: string[] }> {
  const { fragments } = await packFragments(files, { maxDepth: 1 });
  const report = { signatures: 0, missing: [] as string[], statements: 0, leaked: [] as string[] };
  for (const [at, file] of files.entries()) {
    const { signatures, statements, outsideBodies } = expectationOf(file);
    const shown = squeeze(fragments[at].content);
    const outside = squeeze(outsideBodies);
    const telling = statements.map(squeeze).filter((it) => it.length >= SHORTEST_STATEMENT && !outside.includes(it));
    const place = (text: string): string => `${file.id}: ${text}`;
    report.signatures += signatures.length;
    report.statements += telling.length;
    report.missing.push(...signatures.filter((it) => !shown.includes(squeeze(it))).map(place));
    report.leaked.push(...telling.filter((it) => shown.includes(it)).map(place));
  }
  return report;
}
