import type { Decision } from "@dagc/types";
import { ratio, sum } from "../stats/summary.js";
import { isIntact, type Link } from "./chain.js";
import type { Rebuilt } from "./rebuild.js";

const WEIGHTS = { action: 0.4, target: 0.4, rationale: 0.2 } as const;
const REPRODUCED = 0.75;

export interface DecisionScore extends Rebuilt {
  decision: Decision;
  score: number;
  links: Link[];
}

interface Count {
  kept: number;
  total: number;
}

/** The counts behind the shares, so that results can be pooled. */
export interface DrrDetail {
  decisions: DecisionScore[];
  artifacts: Count;
  decisionArtifacts: Count;
  /** Outside the instructions. */
  tokens: Count;
}

/** Each share is `null` when there was nothing to measure it on. */
export interface DrrScore {
  /** Decision reproducibility rate: the mean score of the decisions. */
  drrSoft: number | null;
  /** The share of decisions that score 0.75 or more. */
  drrBinary: number | null;
  /** Reasoning chain integrity: the share of links from a decision to earlier evidence whose two ends survive. */
  rci: number | null;
  /** The share of all identifiers that still appear. */
  artifactRetention: number | null;
  /** The share of the decisions' values that still appear. */
  decisionArtifactRetention: number | null;
  reduction: number | null;
}

/** A part that the original decision does not have is left out, and earns nothing. */
export function weighted(rebuilt: Rebuilt): number {
  const parts = (["action", "target", "rationale"] as const).filter((part) => rebuilt[part] !== null);
  return sum(parts.map((part) => WEIGHTS[part] * (rebuilt[part] ?? 0))) / sum(parts.map((part) => WEIGHTS[part]));
}

/** Sums up the results of one history or of many. Every decision, link, value and token weighs the same. */
export function scoreDrr(details: readonly DrrDetail[]): DrrScore {
  const decisions = details.flatMap((detail) => detail.decisions);
  const links = decisions.flatMap((decision) => decision.links);
  const share = (of: "artifacts" | "decisionArtifacts" | "tokens"): number | null =>
    ratio(sum(details.map((detail) => detail[of].kept)), sum(details.map((detail) => detail[of].total)));
  const size = share("tokens");
  return {
    drrSoft: ratio(sum(decisions.map(({ score }) => score)), decisions.length),
    drrBinary: ratio(decisions.filter(({ score }) => score >= REPRODUCED).length, decisions.length),
    rci: ratio(links.filter(isIntact).length, links.length),
    artifactRetention: share("artifacts"),
    decisionArtifactRetention: share("decisionArtifacts"),
    reduction: size === null ? null : 1 - size,
  };
}
