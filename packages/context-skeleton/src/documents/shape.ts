import { DEEPEST_NESTING, type Outline } from "../outline.js";
import { clip } from "../summary.js";

/** An object with more keys is a table, such as a lock file's, and the first of them show what it holds. */
const MOST_KEYS = 40;
const LONGEST_EXAMPLE = 60;

/** The keys of some data. The items of a list share one shape, so that a thousand records read as one. */
export class Shape {
  readonly keys = new Map<string, Shape>();
  readonly #nesting: number;
  isList = false;
  /** The first scalar seen here. */
  example?: string;

  constructor(nesting = 0) {
    this.#nesting = nesting;
  }

  key(name: string): Shape {
    const shape = this.keys.get(name) ?? new Shape(this.#nesting + 1);
    if (this.#nesting < DEEPEST_NESTING) this.keys.set(name, shape);
    return shape;
  }
}

/** Depth 0 has the top keys, depth 1 the tree of keys, and depth 2 a value for each. The tree reads back as YAML. */
export function outlineOfShape(root: Shape): Outline | undefined {
  if (root.keys.size === 0) return undefined;
  const names = [...root.keys.keys()].slice(0, MOST_KEYS);
  const top = names.join(" ") + (root.keys.size > MOST_KEYS ? " …" : "");
  return { renderings: [top, lines(root, "", false).join("\n"), lines(root, "", true).join("\n")], names, imports: [] };
}

function lines({ keys }: Shape, indent: string, withExamples: boolean): string[] {
  const shown = [...keys].slice(0, MOST_KEYS).flatMap(([name, shape]) => {
    const example = withExamples && shape.example ? ` ${clip(shape.example, LONGEST_EXAMPLE)}` : "";
    return [`${indent}${name}${shape.isList ? "[]" : ""}:${example}`, ...lines(shape, `${indent} `, withExamples)];
  });
  return keys.size > MOST_KEYS ? [...shown, `${indent}… ${keys.size - MOST_KEYS} more:`] : shown;
}
