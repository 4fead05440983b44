import fc from "fast-check";
import type { ChatMessage } from "../../writers/index.js";
import { readPayload } from "../read.js";

const NOTES = [
  "ok",
  "retrying after a timeout",
  "订单已发货，请等待",
  "done 👩‍👩‍👧",
  'quoted "value" \\ path',
  "<|endoftext|>",
];

const line = fc
  .tuple(fc.nat(9_999), fc.constantFrom(...NOTES))
  .map(([id, note]) => `job_${id} wrote src/jobs/step${id % 40}.ts with status ${note}`);
const log = fc.array(line, { minLength: 1, maxLength: 25, size: "max" }).map((lines) => lines.join("\n"));
const rows = fc
  .array(fc.nat(9_999), { maxLength: 15, size: "max" })
  .map((ids) => JSON.stringify({ total: ids.length, orders: ids.map((id) => ({ id: `ORD-${id}`, amount: id / 4 })) }));
const sentence = fc.nat(9_999).map((id) => `Now for job_${id}. It looks much like the others that came up this week.`);

const call = fc.record({ id: fc.nat(9_999), result: fc.oneof(log, rows), body: fc.option(log, { freq: 2 }) });
const round = fc.record({
  text: fc.option(sentence, { freq: 2 }),
  calls: fc.array(call, { minLength: 1, maxLength: 3 }),
});
const exchange = fc.record({ ask: sentence, rounds: fc.array(round, { maxLength: 4 }), answer: fc.option(sentence) });

/** Valid Chat Completions histories that end where a model is about to answer. */
export const histories: fc.Arbitrary<ChatMessage[]> = fc
  .array(exchange, { minLength: 1, maxLength: 5 })
  .map((exchanges) => {
    const messages: ChatMessage[] = [{ role: "system", content: "You run batch jobs. Never delete anything." }];
    for (const { ask, rounds, answer } of exchanges) {
      messages.push({ role: "user", content: ask });
      for (const { text, calls } of rounds) {
        const tool_calls = calls.map(({ id, body }, at) => ({
          id: `call_${messages.length}_${at}`,
          function: {
            name: body ? "write" : "inspect",
            arguments: JSON.stringify({ job: `job_${id}`, body: body ?? undefined }),
          },
        }));
        messages.push({ role: "assistant", content: text, tool_calls });
        messages.push(
          ...calls.map(({ result }, at) => ({ role: "tool", tool_call_id: tool_calls[at].id, content: result })),
        );
      }
      // Without an answer, the user interrupts a tool loop.
      if (answer || rounds.length === 0) messages.push({ role: "assistant", content: answer ?? "Nothing to do." });
    }
    return messages.at(-1)?.role === "assistant" ? messages.slice(0, -1) : messages;
  });

export function frozen<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !ArrayBuffer.isView(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** The start of a PNG file of this size, in base64. */
export function png(width: number, height: number): string {
  const header = Buffer.concat([Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), Buffer.alloc(2_000)]);
  header.writeUInt32BE(width, 16);
  header.writeUInt32BE(height, 20);
  return header.toString("base64");
}

/** The payload after these edits, which are keyed by index into its view. */
export function edited(
  payload: unknown,
  edits: Record<number, { remove?: boolean; mark?: string; parts?: Record<number, string | null> }>,
): unknown {
  const byIndex = <Value>(record: Record<number, Value>) =>
    Object.entries(record).map(([at, it]) => [Number(at), it] as const);
  const plan = new Map(
    byIndex(edits).map(([at, edit]) => [at, { ...edit, parts: edit.parts && new Map(byIndex(edit.parts)) }]),
  );
  return readPayload(frozen(payload)).apply(plan).payload;
}

/** Each message as its role and the kinds of its parts, with "!" when it is pinned. */
export const outline = (payload: unknown): string[] =>
  readPayload(payload).messages.map(({ role, pinned, parts }) =>
    [role + (pinned ? "!" : ""), ...parts.map(({ kind }) => kind)].join(" "),
  );
