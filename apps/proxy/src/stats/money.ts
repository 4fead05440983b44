import { calcPrice } from "@pydantic/genai-prices";
import type { Usage } from "./usage.js";

/** The usual prices of caching, as multiples of the input price, for models that have no list price. */
const USUAL = { read: 0.1, write: 1.25, writeHour: 2 };
const MILLION = 1e6;

export interface Cost {
  /** In uncached input tokens. */
  units: number;
  dollars?: number;
}

function listPrice({ input, cacheRead, cacheWrite, cacheWriteHour }: Usage, model: string): number | undefined {
  const tokens = {
    input_tokens: input,
    cache_read_tokens: cacheRead,
    cache_write_tokens: cacheWrite,
    cache_write_1h_tokens: cacheWriteHour,
  };
  // Gateways put the vendor before the name.
  return calcPrice(tokens, model.slice(model.lastIndexOf("/") + 1))?.input_price;
}

/** What a request's input costs: at `price` dollars a million tokens if given, or else at the list price. */
export function costOf(usage: Usage, model: string | undefined, price?: number): Cost {
  const { input, cacheRead, cacheWrite, cacheWriteHour } = usage;
  if (model && price === undefined) {
    const unit = listPrice({ input: 1, cacheRead: 0, cacheWrite: 0, cacheWriteHour: 0, output: 0 }, model);
    const dollars = unit ? listPrice(usage, model) : undefined;
    if (unit && dollars !== undefined) return { dollars, units: dollars / unit };
  }
  const written = USUAL.write * (cacheWrite - cacheWriteHour) + USUAL.writeHour * cacheWriteHour;
  const units = input - cacheRead - cacheWrite + USUAL.read * cacheRead + written;
  return { units, dollars: price === undefined ? undefined : (units * price) / MILLION };
}
