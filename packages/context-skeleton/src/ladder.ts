import { Counted } from "./analysis.js";
import { renderByMap } from "./detail-map.js";
import { type Depth, depthOf, PATH_ONLY, pathOf, type SkeletonDepth } from "./fragment.js";
import type { DepthOptions } from "./options.js";
import type { Source } from "./sources.js";

/** A fragment at one depth. */
export interface Rung {
  depth: Depth;
  content: string;
  tokens: number;
}

/** A fragment that is already at `depth` or lower stays as it is, and one with nothing to show there shows its path. */
export async function rungAt(source: Source, depth: Depth, { detailMap, tokenizer }: DepthOptions): Promise<Rung> {
  const { fragment, analysis } = source;
  const unchanged = { depth: depthOf(fragment), content: fragment.content, tokens: source.tokens };
  if (unchanged.depth <= depth) return unchanged;
  if (depth !== PATH_ONLY) {
    const own = detailMap && (await renderByMap(detailMap, fragment, analysis.kind.name, depth as SkeletonDepth));
    const rendering = own === undefined ? await analysis.render(depth as SkeletonDepth) : new Counted(own);
    if (rendering.text === fragment.content) return unchanged;
    if (rendering.text) return { depth, content: rendering.text, tokens: rendering.tokens(tokenizer) };
  }
  const path = new Counted(pathOf(fragment));
  return { depth: PATH_ONLY, content: path.text, tokens: path.tokens(tokenizer) };
}
