import { excerpt } from "../excerpt.js";
import type { Lexer } from "./lexer.js";

/** Habits from other languages, by the text at the fault. */
const HABITS: readonly (readonly [RegExp, string])[] = [
  [/^-?\.?\d/, 'There are no number literals: write a string such as "1", and pass it to a function that converts it.'],
  [/^```/, "Send the program without a Markdown fence."],
  [/^['`‘’“”]/, "Strings take plain double quotes."],
  [/^\{/, "There are no object literals: build the value with a function."],
  [/^#/, "Comments start with //."],
  [/^\/\*/, "Close the comment with */."],
  [/^[=:]/, "Arguments go by position, without names. An assignment is a statement of its own: name = expression;"],
  [/^[.[]/, "There are no fields, methods or indexes: pass the value to a function."],
  [/^[-+*/%<>!&|?]/, "There are no operators: call a function."],
];

/** Enough of the source to tell the habits apart. */
const LOOKAHEAD = 3;

export function describeToken(lexer: Lexer): string {
  if (lexer.is("end")) return "the end of the program";
  if (lexer.is("open string")) return "a string that is not closed";
  if (lexer.is("open comment")) return "a comment that is not closed";
  if (lexer.is("name") || lexer.is("string") || /[!-~]/.test(lexer.kind)) return `\`${excerpt(lexer.text)}\``;
  const point = lexer.source.codePointAt(lexer.start) ?? 0;
  return `the character U+${point.toString(16).toUpperCase().padStart(4, "0")}`;
}

export function habitHint(lexer: Lexer): string | undefined {
  if (lexer.is("open string")) return 'End the string with " on the same line, and write a line break as \\n.';
  const ahead = lexer.source.slice(lexer.start, lexer.start + LOOKAHEAD);
  return HABITS.find(([pattern]) => pattern.test(ahead))?.[1];
}
