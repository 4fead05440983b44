/** Span and attribute names. Spans carry counts, never message text. */
export const SPANS = {
  compress: "dagc.compress",
  compaction: "dagc.compaction",
  rescue: "dagc.rescue",
  audit: "dagc.audit",
  skeleton: "dagc.skeleton",
} as const;

export const ATTRIBUTES = {
  model: "gen_ai.request.model",
  format: "dagc.format",
  tokensBefore: "dagc.tokens.before",
  tokensAfter: "dagc.tokens.after",
  reduction: "dagc.reduction",
  decisionsKept: "dagc.decisions.kept",
  evictions: "dagc.evictions",
  rescued: "dagc.rescued",
  auditTrigger: "dagc.audit.trigger",
  auditSimilarity: "dagc.audit.similarity",
  auditDrift: "dagc.audit.drift",
  auditCritical: "dagc.audit.critical",
  auditFindings: "dagc.audit.findings",
} as const;
