import type { MessageEdit } from "@dagc/types";
import type { Contestant } from "../contestants/contestant.js";
import { baseline, newestIndex, REIMPLEMENTED, taskIndex } from "./baseline.js";

const PLACEHOLDER = "[cleared]";

/** Blanks the oldest tool results. Agents without tool calls get their observations as user messages. */
export const masking = (): Contestant =>
  baseline("Observation masking", REIMPLEMENTED, ({ messages, excess, count }) => {
    const observer = messages.some(({ role }) => role === "tool") ? "tool" : "user";
    const plan = new Map<number, MessageEdit>();
    const newest = newestIndex(messages);
    let left = excess;
    for (let at = taskIndex(messages) + 1; at < newest && left > 0; at++) {
      if (messages[at].role !== observer) continue;
      const parts = new Map<number, string>();
      messages[at].parts.forEach((part, index) => {
        if (part.kind !== "text" || count(part.text) <= count(PLACEHOLDER)) return;
        parts.set(index, PLACEHOLDER);
        left -= count(part.text) - count(PLACEHOLDER);
      });
      if (parts.size > 0) plan.set(at, { parts });
    }
    return plan;
  });
