import { printable } from "@dagc/app-kit/failure";
import { counted, formatted } from "../words.js";
import type { Request } from "./replay.js";

const COLUMN = 12;
const CUTS = { reencoded: "re-encoded", shortened: "shortened", removed: "removed" };

const lineOf = (cells: readonly string[], remark: string): string =>
  `${cells.map((cell) => cell.padStart(COLUMN)).join("")}  ${remark}`.trimEnd();
const ratioOf = (sent: number, uncompressed: number): string => `${(sent / uncompressed).toFixed(2)}x`;

export const HEADING = lineOf(["request", "history", "sent", "bill so far"], "what happened");

function eventsOf({ compacted, cuts, rescued, unrescuable, evicted }: Request): string[] {
  const counts = Object.entries(CUTS).flatMap(([kind, word]) => {
    const { length } = cuts.filter(({ how }) => how === kind);
    return length > 0 ? `${formatted(length)} ${word}` : [];
  });
  return [
    [...(compacted ? ["compacted"] : []), ...counts].join(", "),
    evicted.length > 0 ? `${counted(evicted.length, "decision")} evicted` : "",
    ...rescued.map(({ value, messageIndex }) => `rescued ${value} from message ${messageIndex}`),
    ...unrescuable.map(({ value }) => `no room to rescue ${value}`),
  ].filter(Boolean);
}

export function rowOf(request: Request): string {
  const { originalTokens, compressedTokens, totalCost } = request;
  const sizes = [request.request, originalTokens, compressedTokens].map(formatted);
  return lineOf([...sizes, ratioOf(totalCost.sent, totalCost.uncompressed)], printable(eventsOf(request).join("; ")));
}

/** The sums over any number of requests. */
export class Totals {
  requests = 0;
  #compactions = 0;
  #rescued = 0;
  #sent = 0;
  #uncompressed = 0;

  add({ compacted, rescued, cost }: Request): void {
    this.requests++;
    this.#compactions += Number(compacted);
    this.#rescued += rescued.length;
    this.#sent += cost.sent;
    this.#uncompressed += cost.uncompressed;
  }

  toString(): string {
    const events = [
      counted(this.requests, "request"),
      counted(this.#compactions, "compaction"),
      counted(this.#rescued, "rescue"),
    ];
    const [sent, uncompressed] = [this.#sent, this.#uncompressed].map((cost) => formatted(Math.round(cost)));
    return `${events.join(", ")}; bill ${ratioOf(this.#sent, this.#uncompressed)} (the price of ${sent} input tokens, against ${uncompressed})`;
  }
}
