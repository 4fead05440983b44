/** One case-blind pattern from alternatives, each a regular expression. */
export function anyOf(alternatives: readonly RegExp[], flags = "i"): RegExp {
  return new RegExp(alternatives.map(({ source }) => source).join("|"), flags);
}

/** All matches of a global pattern that never matches nothing. `matchAll` would copy the pattern on every call. */
export function matchesOf(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

export const NEGATION = anyOf([
  /\b(?:not(?! only)|no(?! doubt| question)|never|none|neither|nobody|nothing|cannot)\b|n['’]t\b/,
  /不(?![错过仅但少断同管论])|没(?!错|问题)|无(?![疑论])|未(?!来)|并非|(?<![分区特级类性识差告个])别|勿/,
]);
