/** What must survive a compression. */
export type ItemKind = "instruction" | "constraint" | "request" | "commitment" | "decision";

export type Loss = "missing" | "changed" | "contradicted";

export interface Finding {
  kind: ItemKind;
  status: Loss;
  /** The original's words. */
  original: string;
  /** What stands in their place, unless they are missing. */
  replacement?: string;
  /** Where the message stood in the original's list. Absent for instructions outside the list. */
  messageIndex?: number;
  /** A rule of the user's or of the instructions. Its loss is drift at any similarity. */
  binding: boolean;
}

/** Why an audit ran. */
export type Trigger = "manual" | "messages-removed" | "text-replaced" | "provider-compaction";

export interface Audit {
  type: "compression_audit";
  /** How much of what must survive did, from 0 to 1. */
  similarity: number;
  threshold: number;
  driftDetected: boolean;
  criticalDrift: boolean;
  /** Everything that was lost, worst first. An audit without drift may still have some. */
  findings: Finding[];
  trigger: Trigger;
  conversationId?: string;
  /** The provider's summary is encrypted, and may or may not hold this many items. They are left out of the score. */
  unverified?: number;
}
