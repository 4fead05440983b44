import type { Outline } from "../outline.js";
import { outlineOfShape, Shape } from "./shape.js";

/** Reads token by token, so that comments, JSON Lines and a file that is cut short all give their keys. */
export async function readJson(text: string): Promise<Outline | undefined> {
  const { createScanner } = await import("jsonc-parser");
  const scanner = createScanner(text, true);
  const root = new Shape();
  const open: Shape[] = [];
  let current = root;
  let scalar: string | undefined;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const token = text.slice(scanner.getTokenOffset(), scanner.getPosition());
    if (token === ":" && scalar !== undefined) {
      current = (open.at(-1) ?? root).key(scalar.replace(/^"([\w@$][^\s":#]*)"$/, "$1"));
    } else if (token === "{" || token === "[") {
      current.isList ||= token === "[";
      open.push(current);
    } else if (token === "," || token === "}" || token === "]") {
      current.example ??= scalar;
      if (token !== ",") open.pop();
      current = open.at(-1) ?? root;
    } else {
      scalar = token;
      continue;
    }
    scalar = undefined;
  }
  return outlineOfShape(root);
}
