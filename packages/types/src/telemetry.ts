/** Span and attribute names. Spans carry counts, never message text. */
export const SPANS = {
  compress: "dagc.compress",
  compaction: "dagc.compaction",
  rescue: "dagc.rescue",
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
} as const;
