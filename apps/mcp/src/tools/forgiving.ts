import { isRecord, tryParse } from "@dagc/app-kit/json";
import { z } from "zod";

/**
 * The same arguments, also as models often write them: `null` for one that is left out, and JSON text for one that is
 * not a string. A misspelt one is refused, because ignoring it would silently drop a guarantee.
 */
export function forgiving(input: z.ZodObject): z.ZodType {
  const schemas = new Map<string, z.ZodType>(Object.entries(input.shape));
  const meant = (name: string, value: unknown): unknown =>
    typeof value === "string" && !schemas.get(name)?.safeParse(value).success ? (tryParse(value) ?? value) : value;
  const repaired = (given: Record<string, unknown>): unknown =>
    Object.fromEntries(
      Object.entries(given).flatMap(([name, value]) => (value === null ? [] : [[name, meant(name, value)]])),
    );
  return z.preprocess((given) => (isRecord(given) ? repaired(given) : given), input.strict());
}
