import { DagcError } from "@dagc/types";

/** -1: the path alone. 0: names. 1: signatures. 2: signatures and the first sentence of their docs. 3: the full text. */
export type Depth = -1 | 0 | 1 | 2 | 3;
export type SkeletonDepth = 0 | 1 | 2;

export const PATH_ONLY = -1;
export const FULL_TEXT = 3;

/** A file, or any other piece of context. */
export interface Fragment {
  /** Unique among the fragments of one call. */
  id: string;
  content: string;
  /** Its extension tells the language. Default: `id`. */
  path?: string;
  /** The depth that `content` is at. Default: 3. */
  depth?: Depth;
  /** 0 or more, compared only with the other fragments'. Default: their mean. */
  relevance?: number;
  /** Yours. It is passed through, and not counted. */
  provenance?: unknown;
}

export const pathOf = (fragment: Fragment): string => fragment.path ?? fragment.id;
export const depthOf = (fragment: Fragment): Depth => fragment.depth ?? FULL_TEXT;

export function checkFragments(fragments: readonly Fragment[]): void {
  if (!Array.isArray(fragments)) throw new DagcError("INVALID_INPUT", "fragments must be an array of { id, content }");
  const ids = new Set<string>();
  for (const [at, fragment] of fragments.entries()) {
    const fault = faultOf(fragment) ?? (ids.has(fragment.id) ? `.id repeats ${JSON.stringify(fragment.id)}` : null);
    if (fault) throw new DagcError("INVALID_INPUT", `fragments[${at}]${fault}`);
    ids.add(fragment.id);
  }
}

function faultOf(fragment: Fragment): string | undefined {
  if (typeof fragment !== "object" || fragment === null) return " must be an object with an id and content";
  const { id, content, path, depth, relevance } = fragment;
  if (typeof id !== "string") return ".id must be a string";
  if (typeof content !== "string") return ".content must be a string";
  if (typeof (path ?? "") !== "string") return ".path must be a string";
  if (![-1, 0, 1, 2, 3].includes(depth ?? FULL_TEXT)) return ".depth must be a whole number from -1 to 3";
  if (!(Number.isFinite(relevance ?? 0) && (relevance ?? 0) >= 0)) return ".relevance must be a number, 0 or more";
  return undefined;
}
