import { DagcError, type Embedder } from "@dagc/types";
import { readStatement, type Statement } from "../language/statement.js";
import { type Fate, fateAmong } from "./fate.js";

/** Sentence embedders put paraphrases above this cosine, and sentences that only share a field below it. */
const SAME_MEANING = 0.55;
/** Bounds what one audit sends to the embedder. */
const MOST_TEXTS = 1_000;

/** For each text that no sentence matched by its words, the fate that the nearest sentence in meaning gives it. */
export async function fatesByMeaning(
  texts: string[],
  sentences: ReadonlySet<string>,
  embedder: Embedder,
): Promise<Fate[]> {
  const wanted = texts.slice(0, MOST_TEXTS);
  const candidates = [...sentences].slice(0, MOST_TEXTS);
  const vectors = await embedder.embed([...wanted, ...candidates]);
  if (vectors.length !== wanted.length + candidates.length) {
    throw new DagcError("INVALID_OPTION", "the embedder must return one vector for each text");
  }
  return wanted.map((text, at) => {
    const cosines = vectors.slice(wanted.length).map((vector) => cosine(vectors[at], vector));
    const best = Math.max(...cosines);
    if (!(best >= SAME_MEANING)) return { status: "missing" };
    const [original, statement] = [readStatement(text), readStatement(candidates[cosines.indexOf(best)])];
    // An embedding hardly sees a negation, so the wording still has the last word.
    if (isBan(original) && !restricts(statement)) return { status: "contradicted", replacement: statement.text };
    return fateAmong(original, [{ statement }]);
  });
}

const isBan = ({ terms }: Statement): boolean => terms.some(({ negated }) => negated);
const restricts = (statement: Statement): boolean =>
  isBan(statement) || statement.exclusive || statement.conditional || statement.markers.has("must");

function cosine(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let [dot, aa, bb] = [0, 0, 0];
  for (let at = 0; at < a.length; at++) {
    dot += a[at] * b[at];
    aa += a[at] * a[at];
    bb += b[at] * b[at];
  }
  return dot / Math.sqrt(aa * bb) || 0;
}
