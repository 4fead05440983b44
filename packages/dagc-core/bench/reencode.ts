// What the lossless re-encodings save on tool results, beside minified JSON and TOON, and how fast they run.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { encode as toon } from "@toon-format/toon";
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

/** Tool messages, and for agents with no tool calls the user messages that carry a command's output. */
function resultsIn(file: string): string[] {
  const bytes = readFileSync(file);
  const lines = (file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString().trim().split("\n");
  return lines.flatMap((line) => {
    const { messages }: { messages: { role: string; content: unknown }[] } = JSON.parse(line);
    const followsCommand = (at: number): boolean => /```(ba)?sh\n/.test(String(messages[at - 1]?.content));
    return messages
      .filter(({ role }, at) => role === "tool" || (role === "user" && followsCommand(at)))
      .flatMap(({ content }) => (typeof content === "string" ? [content] : []));
  });
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

type Encoder = (text: string) => string;
const ours: Encoder = (text) => densify(text)?.text ?? text;
const minified: Encoder = (text) => JSON.stringify(JSON.parse(text));
const asToon: Encoder = (text) => toon(JSON.parse(text));
const total = (texts: string[], of: (text: string) => number): number => texts.reduce((sum, text) => sum + of(text), 0);

/** Each encoder is used only where it helps. */
function saving(texts: string[], encode: Encoder): string {
  if (texts.length === 0) return "";
  const after = total(texts, (text) => Math.min(countTokens(text), countTokens(encode(text))));
  return `${(100 - (100 * after) / total(texts, countTokens)).toFixed(1)}%`;
}

function megabytesPerSecond(texts: string[], encode: Encoder): number | string {
  const times = Array.from({ length: 7 }, () => {
    const started = performance.now();
    for (const text of texts) encode(text);
    return performance.now() - started;
  });
  return texts.length === 0 ? "" : Math.round(total(texts, (text) => text.length) / Math.min(...times) / 1000);
}

const folder = process.env.DAGC_TRACES;
const files = folder ? readdirSync(folder).filter((name) => /\.jsonl(\.gz)?$/.test(name)) : [];
const sets = [
  ["generated", generated()] as const,
  ...files.map((name) => [name.split(".")[0], resultsIn(join(folder ?? "", name))] as const),
];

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
          "MB/s": megabytesPerSecond(results, ours),
          "JSON results": json.length,
          dagc: saving(json, ours),
          TOON: saving(json, asToon),
          minified: saving(json, minified),
          "dagc MB/s": megabytesPerSecond(json, ours),
          "TOON MB/s": megabytesPerSecond(json, asToon),
        };
        return [name, row];
      }),
  ),
);
