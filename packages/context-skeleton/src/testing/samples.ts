import { type Depth, type Fragment, packFragments } from "../index.js";

/** `content` as the file at `path` renders at `depth`. */
export async function at(depth: Exclude<Depth, -1>, path: string, content: string, from?: Depth): Promise<string> {
  const { fragments } = await packFragments([{ id: path, content, depth: from }], { maxDepth: depth });
  return fragments[0].content;
}

/** A TypeScript module of documented functions, whose names all start with `name`. */
export function moduleOf(name: string, functions = 5, extra: Partial<Fragment> = {}): Fragment {
  const content = Array.from(
    { length: functions },
    (_, n) => `/** Adds up the prices, the ${n}th way. */
export function ${name}Total${n}(prices: readonly number[], discount: number): number {
  const sum = prices.reduce((total, price) => total + price, ${n});
  if (sum < 0) throw new RangeError("a total cannot be negative");
  return Math.round(sum * (1 - discount));
}
`,
  ).join("\n");
  return { id: name, path: `src/${name}.ts`, content, ...extra };
}
