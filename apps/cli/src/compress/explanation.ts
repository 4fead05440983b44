import { printable } from "@dagc/app-kit/failure";
import type { ExplainedMessage, ExplainedStretch } from "@dagc/core";
import { counted, formatted } from "../words.js";

export interface Display {
  colour: boolean;
  columns: number;
}

/** Enough of a stretch to recognise it. What is kept is of more interest than what is cut. */
const LINES_SHOWN = { kept: 3, cut: 1 };
const TEXT_INDENT = " ".repeat(8);
const STYLES = { bold: 1, dim: 2, red: 31, green: 32 };

const styled = (style: keyof typeof STYLES, text: string, { colour }: Display): string =>
  colour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;

function clipped(line: string, columns: number): string {
  const shown = printable(line.slice(0, 2 * columns)).trimEnd();
  return shown.length > columns ? `${shown.slice(0, columns - 1).toWellFormed()}…` : shown;
}

function stretchLines({ text, tokens, kept, reason }: ExplainedStretch, display: Display): string[] {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const shown = lines.slice(0, kept ? LINES_SHOWN.kept : LINES_SHOWN.cut);
  const more = lines.length > shown.length ? [`… ${counted(lines.length - shown.length, "more line")}`] : [];
  const quoted = [...shown, ...more].map((line) => TEXT_INDENT + clipped(line, display.columns - TEXT_INDENT.length));
  return [
    `  ${kept ? styled("green", "kept", display) : styled("red", "cut ", display)}  ${reason} (${counted(tokens, "token")})`,
    ...quoted.map((line) => (kept ? line : styled("dim", line, display))),
  ];
}

function messageLines(message: ExplainedMessage, display: Display): string[] {
  const { index, role, originalTokens, compressedTokens, removed, reencoded, stretches } = message;
  const change = originalTokens === compressedTokens ? "" : `${formatted(originalTokens)} → `;
  const remark = removed ? ", removed" : reencoded ? ", re-encoded without loss" : "";
  const heading = `${styled("bold", `#${index} ${role}`, display)}  ${change}${counted(compressedTokens, "token")}${remark}`;
  return [heading, ...stretches.flatMap((stretch) => stretchLines(stretch, display))];
}

/** Each message with its kept and cut stretches, for a person to read. */
export const explanationOf = (place: string, messages: readonly ExplainedMessage[], display: Display): string =>
  [
    styled("bold", printable(place), display),
    ...messages.flatMap((message) => messageLines(message, display)),
    "",
  ].join("\n");
