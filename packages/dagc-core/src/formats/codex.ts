import { someItem } from "./list/envelope.js";
import type { ListFormat } from "./list/format.js";
import type { Turn } from "./list/turn.js";
import { fieldsOf, isRecord, stringOf } from "./native.js";
import { continuesResponse, outputMessage, responsesTurn } from "./responses-items.js";

// A rollout log: a record a line, of which some hold an item of the Responses API.

function recordTurn(item: unknown): Turn | undefined {
  const record = fieldsOf(item);
  if (record.type !== "response_item") return undefined;
  const turn = responsesTurn(record.payload);
  return { ...turn, rebuild: (blocks) => ({ ...record, payload: turn.rebuild(blocks) }) };
}

export const codex: ListFormat = {
  name: "codex",
  recognises: (envelope) =>
    someItem(
      envelope,
      ({ type, payload }) => (type === "response_item" || type === "session_meta") && isRecord(payload),
    ),
  turn: recordTurn,
  request({ items }) {
    const newest = (type: string) => fieldsOf(fieldsOf(items.findLast((item) => fieldsOf(item).type === type)).payload);
    return {
      instructions: newest("session_meta").base_instructions,
      model: stringOf(newest("turn_context").model),
      caching: "automatic",
    };
  },
  plain: (text, like) => ({ ...like, payload: outputMessage(text) }),
  continues: continuesResponse,
};
