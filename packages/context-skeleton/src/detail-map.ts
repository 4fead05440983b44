import { DagcError, type Rule } from "@dagc/types";
import { type Fragment, pathOf, type SkeletonDepth } from "./fragment.js";
import { KINDS } from "./kinds.js";

/** How one kind of content renders. */
export interface Detail {
  /** Endings of the paths of this kind, such as `.sql`. */
  extensions?: readonly string[];
  matches?: (fragment: Fragment) => boolean;
  /** A depth that is left out renders as it would without this entry. */
  depths: Partial<Record<SkeletonDepth, (fragment: Fragment) => string | Promise<string>>>;
}

/** By kind. An entry under a built-in kind's name, such as `python`, needs no `extensions` or `matches`. */
export type DetailMap = Readonly<Record<string, Detail>>;

export const DETAIL_MAP: Rule = [isDetailMap, "an object with an entry for each kind"];

/** Throws for a faulty entry, in order to name it. */
function isDetailMap(detailMap: unknown): boolean {
  if (typeof detailMap !== "object" || detailMap === null) return false;
  const builtIn = KINDS.map((kind) => kind.name);
  for (const [name, detail] of Object.entries(detailMap as DetailMap)) {
    const invalid = (fault: string): DagcError => new DagcError("INVALID_OPTION", `detailMap.${name} needs ${fault}`);
    if (!detail?.depths || Object.values(detail.depths).some((render) => typeof render !== "function")) {
      throw invalid("depths, with a function for each, as in { depths: { 0: (fragment) => text } }");
    }
    if (!Array.isArray(detail.extensions ?? []) || !(detail.extensions || detail.matches || builtIn.includes(name))) {
      throw invalid(`a list of extensions, a matches function, or one of the names ${builtIn.join(", ")}`);
    }
  }
  return true;
}

/** The fragment as the first entry that claims it renders it, or undefined if none does at this depth. */
export async function renderByMap(
  detailMap: DetailMap,
  fragment: Fragment,
  kind: string,
  depth: SkeletonDepth,
): Promise<string | undefined> {
  const path = pathOf(fragment).toLowerCase();
  for (const [name, { extensions = [], matches, depths }] of Object.entries(detailMap)) {
    const render = depths[depth];
    if (!render) continue;
    if (name !== kind && !extensions.some((it) => path.endsWith(it.toLowerCase())) && !matches?.(fragment)) continue;
    const text = await render(fragment);
    if (typeof text === "string") return text;
    throw new DagcError("INVALID_OPTION", `detailMap.${name} gave ${typeof text} for ${fragment.id}, not a string`);
  }
  return undefined;
}
