import { posix } from "node:path";
import { pathOf } from "../fragment.js";
import type { Source } from "../sources.js";
import { hashWord } from "./words.js";

/** A name or module that more files define points at none of them. */
const MOST_DEFINERS = 3;
/** Against an import's 1: a shared name may be chance, above all a plain word such as `value`. */
const COMPOUND_NAME_WEIGHT = 0.5;
const PLAIN_NAME_WEIGHT = 0.02;

/** For each source, the sources that it imports or whose names it uses, with the strength of each link. */
export function linksOf(sources: readonly Source[]): Map<number, number>[] {
  const paths = sources.map(({ fragment }) => pathOf(fragment).replaceAll("\\", "/"));
  const modules = new Map<string, number[]>();
  const definers = new Map<number, number[]>();
  const compound = new Set<number>();
  for (const [at, { outline }] of sources.entries()) {
    const parts = moduleName(paths[at]).split("/");
    for (const from of parts.keys()) add(modules, parts.slice(from).join("/"), at);
    for (const name of outline?.names ?? []) {
      const hash = hashWord(name);
      add(definers, hash, at);
      if (/[a-z][A-Z_]|[A-Z]_/.test(name)) compound.add(hash);
    }
  }

  return sources.map(({ outline, analysis }, at) => {
    const links = new Map<number, number>();
    const link = (targets: number[] | undefined, weight: number): void => {
      if (!targets || targets.length > MOST_DEFINERS || targets.includes(at)) return;
      for (const target of targets) links.set(target, (links.get(target) ?? 0) + weight / targets.length);
    };
    for (const specifier of outline?.imports ?? []) link(resolve(specifier, paths[at], modules), 1);
    for (const word of analysis.words) {
      const targets = definers.get(word);
      if (targets) link(targets, compound.has(word) ? COMPOUND_NAME_WEIGHT : PLAIN_NAME_WEIGHT);
    }
    return links;
  });
}

function add<Key>(index: Map<Key, number[]>, key: Key, at: number): void {
  const found = index.get(key);
  if (!found) index.set(key, [at]);
  else if (found.at(-1) !== at) found.push(at);
}

function moduleName(path: string): string {
  return path.replace(/\.\w+$/, "").replace(/\/(?:index|__init__|mod)$|\/$/, "");
}

/** Goes by path endings, since the roots that build tools resolve from are not known here. */
function resolve(specifier: string, from: string, modules: ReadonlyMap<string, number[]>): number[] | undefined {
  const isPath = /\/|\.h\w*$/.test(specifier);
  const path = isPath
    ? moduleName(specifier)
    : specifier.replace(/^\.*|::|[.\\]/g, (mark, at) => (at === 0 ? "../".repeat(Math.max(0, mark.length - 1)) : "/"));
  const beside = modules.get(posix.join(from, "..", path));
  if (beside || specifier.startsWith(".")) return beside;
  const parts = path.split("/");
  for (const first of parts.keys()) {
    const found = modules.get(parts.slice(first).join("/"));
    if (found) return found;
  }
  return undefined;
}
