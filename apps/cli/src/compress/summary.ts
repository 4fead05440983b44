import { counted, formatted } from "../words.js";
import type { Figures } from "./job.js";

const SUMMED = ["originalTokens", "compressedTokens", "decisions", "decisionsKept", "shortened"] as const;

/** The totals of a run. */
export class Summary {
  readonly #formats = new Set<string>();
  readonly #sums = { originalTokens: 0, compressedTokens: 0, decisions: 0, decisionsKept: 0, shortened: 0 };
  conversations = 0;

  add(figures: Figures): void {
    this.conversations++;
    this.#formats.add(figures.format);
    for (const key of SUMMED) this.#sums[key] += figures[key];
  }

  toString(): string {
    const { originalTokens, compressedTokens, decisions, decisionsKept, shortened } = this.#sums;
    const saved = Math.round(100 * (1 - compressedTokens / originalTokens)) || 0;
    const many = this.conversations > 1 ? `, ${counted(this.conversations, "conversation")}` : "";
    return [
      `${[...this.#formats].join(", ")}${many}: ${formatted(originalTokens)} → ${counted(compressedTokens, "token")} (${saved}% fewer)`,
      `${formatted(decisionsKept)} of ${counted(decisions, "decision")} kept`,
      ...(shortened > 0 ? [`${counted(shortened, "protected message")} shortened to fit`] : []),
    ].join(", ");
  }
}
