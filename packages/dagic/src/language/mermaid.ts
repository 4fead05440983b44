import { excerpt } from "../excerpt.js";
import { types } from "../host/types.js";
import type { Step } from "./steps.js";

export function toMermaid(steps: readonly Step[]): string {
  const lines = ["flowchart TD"];
  steps.forEach((step, index) => {
    lines.push(`  n${index}${shapeOf(step)}`);
    step.inputs.forEach((input, place) => {
      lines.push(`  n${input} -->|${label(step.fn?.parameters[place].name ?? String(place))}| n${index}`);
    });
  });
  return lines.join("\n");
}

function shapeOf({ fn, text }: Step): string {
  if (fn) return fn.returns === types.none ? `([${label(fn.name)}])` : `[${label(fn.name)}]`;
  return text === undefined ? `[[${label("array")}]]` : `[/${label(JSON.stringify(excerpt(text)))}/]`;
}

/** Mermaid reads HTML, Markdown and directives inside a label, so punctuation goes as entity codes. */
function label(text: string): string {
  return `"${text.replace(/[^\p{L}\p{N} .,]/gu, (character) => `#${character.codePointAt(0)};`)}"`;
}
