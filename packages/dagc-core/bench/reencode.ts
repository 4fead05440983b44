// What the lossless re-encodings save on tool results, beside minified JSON and TOON.
import { isJson, resultsOf } from "../../../bench/inputs/results.js";
import { traceSets } from "../../../bench/inputs/traces.js";
import { asToon } from "../../../bench/peers/toon.js";
import { countTokens } from "../dist/index.js";
import { densify, expand } from "../dist/reencode/densify.js";

function generated(): string[] {
  const order = (n: number): object => ({
    order_id: `W${7_000_000 + 7919 * n}`,
    status: n % 3 ? "delivered" : "pending",
    address: { street: `${n} Elm Street`, city: "Austin", zip: String(73_301 + n) },
    items: Array.from({ length: 1 + (n % 5) }, (_, at) => ({
      name: "Desk Lamp",
      sku: `L-${n * 31 + at}`,
      price: n + 0.99,
    })),
  });
  const listing = (n: number): string =>
    Array.from({ length: 200 }, (_, at) => `${String(at + 1).padStart(6)}\t  const total${at} = sum(rows, ${n});`).join(
      "\n",
    );
  return Array.from({ length: 500 }, (_, n) => (n % 50 ? JSON.stringify(order(n)) : listing(n)));
}

type Encoder = (text: string) => string;
const ours: Encoder = (text) => densify(text)?.text ?? text;
const minified: Encoder = (text) => JSON.stringify(JSON.parse(text));
const total = (texts: string[], of: (text: string) => number): number => texts.reduce((sum, text) => sum + of(text), 0);

/** Each encoder is used only where it helps. */
function saving(texts: string[], encode: Encoder): string {
  if (texts.length === 0) return "";
  const after = total(texts, (text) => Math.min(countTokens(text), countTokens(encode(text))));
  return `${(100 - (100 * after) / total(texts, countTokens)).toFixed(1)}%`;
}

const recorded = [...traceSets()].map(
  ([name, runs]) => [name, runs.flatMap(({ messages }) => resultsOf(messages))] as const,
);
const sets = [["generated", generated()] as const, ...recorded];

console.log("Tokens saved by lossless re-encoding");
console.table(
  Object.fromEntries(
    sets
      .filter(([, results]) => results.length > 0)
      .map(([name, results]) => {
        const json = results.filter(isJson);
        const changed = json.filter(
          (text) => minified(densify(text) ? (expand(ours(text)) ?? ours(text)) : text) !== minified(text),
        );
        if (changed.length > 0) throw new Error(`${changed.length} results of ${name} did not come back the same`);
        const row = {
          "all results": saving(results, ours),
          "JSON results": json.length,
          dagc: saving(json, ours),
          TOON: saving(json, asToon),
          minified: saving(json, minified),
        };
        return [name, row];
      }),
  ),
);
