import { type Module, signatureOf } from "../host/module.js";

const LANGUAGE = `Runs a program that pipes the functions below together. Values pass between them unseen, so output only what you need.
A statement is \`name = expression;\` or a call to a terminal, a function that returns none: \`x = f("a"); output(g(x, ["b", "c"]));\`
An expression is a "string" with JSON escapes, an [array] of one type, an earlier name, or a call with all its arguments by position. There are no number or object literals, operators or loops.
Assign each name once, and use every name and result. Calls that do not depend on each other run at the same time.
The type any takes string, float, json and arrays of them.`;

/** The language and the functions, as a model needs them to write a program. */
export function describeLanguage(modules: readonly Module[]): string {
  const sections = modules.map(({ name, description, functions }) => {
    const lines = functions.map((fn) => `${signatureOf(fn)}${fn.description ? ` // ${fn.description}` : ""}`);
    return [`# ${name}: ${description}`, ...lines].join("\n");
  });
  return [LANGUAGE, ...sections].join("\n");
}
