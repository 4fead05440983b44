import type { Standing } from "../compare/standing.js";
import type { Evaluation } from "../evaluate/evaluation.js";
import { leaderboardBlocks } from "./leaderboard.js";
import type { Section, Table } from "./section.js";
import { sectionsOf } from "./sections.js";

/** Text from a trace must not become a link, an image, a tag or a new cell, nor move a terminal's cursor. */
const escaped = (text: string): string =>
  text.replace(/[\s\p{Cc}]+/gu, " ").replace(/[\\`*[\]|~&]|<(?!\d)|:(?=\/\/)|(?<![^\W_])_|_(?![^\W_])/g, "\\$&");

/** Padded, so that it also reads well in a terminal. */
export function markdownTable(table: Table): string {
  const [head, ...rows] = table.map((row) => row.map(escaped));
  const widths = head.map((_, column) => Math.max(3, ...[head, ...rows].map((row) => row[column].length)));
  const line = (row: string[]): string => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}

const written = (blocks: Section["blocks"]): string =>
  blocks.map((block) => (typeof block === "string" ? escaped(block) : markdownTable(block))).join("\n\n");

/** The result of `compare` as Markdown. */
export const leaderboardMarkdown = (standings: readonly Standing[]): string =>
  `${written(leaderboardBlocks(standings))}\n`;

/** The result of `evaluate` as Markdown. */
export const toMarkdown = (evaluation: Evaluation): string =>
  `# dagc evaluation\n\n${sectionsOf(evaluation)
    .map(({ title, blocks }) => `## ${title}\n\n${written(blocks)}\n`)
    .join("\n")}`;
