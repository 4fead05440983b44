import { createHash } from "node:crypto";

const SMALLEST = 10n ** 14n;

/**
 * The name of a text in marks: 15 digits of its SHA-256, which cost 5 tokens where as much hexadecimal costs about 8.
 * The first is never 0, so a reference survives a model that passes it as a number.
 */
export function referenceOf(text: string): string {
  // UTF-8 would spell every lone surrogate alike.
  const digest = createHash("sha256")
    .update(text, text.isWellFormed() ? "utf8" : "utf16le")
    .digest();
  return String(SMALLEST + (digest.readBigUInt64BE() % (9n * SMALLEST)));
}

/** The reference in what a caller passed, which may be a number or a whole mark. */
export const findReference = (given: string | number): string | undefined =>
  /(?<!\d)\d{15}(?!\d)/.exec(String(given))?.[0];
