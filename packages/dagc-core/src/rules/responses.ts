import { EMPTY, is, isEmpty, type Json, listOf, type Rules, UNANSWERED, UNASKED } from "./shared.js";

const CALL = /^(function|custom_tool|computer|(local_)?shell|apply_patch)_call$/;
const RESULT = /_call_(output|result)$/;

const isModels = (item: Json | undefined): boolean =>
  item !== undefined && (item.role ? is(item.role, "assistant") : !RESULT.test(`${item.type}`));

function* itemFaults(items: Json[], idKey: string, onServer: boolean): Iterable<string> {
  const awaited = new Set<unknown>();
  for (const [at, item] of items.entries()) {
    if (CALL.test(`${item.type}`)) awaited.add(item[idKey]);
    if (RESULT.test(`${item.type}`) && !awaited.delete(item[idKey] ?? item.id) && !onServer) yield UNASKED;
    if (is(item.type, "reasoning") && !isModels(items[at + 1])) yield "a reasoning item has no following item";
    if (
      is(item.type, "computer_call_output", "computer_call_result") &&
      !is(item.output?.type, "computer_screenshot")
    ) {
      yield "a computer call's output is not a screenshot";
    }
    if (item.role && is(item.type, "message", undefined) && isEmpty(item.content)) yield EMPTY;
    const foreign = is(item.role, "assistant") ? "input_text" : "output_text";
    const blocks = item.role ? listOf(item.content) : listOf(item.output);
    if (blocks.some(({ type }) => is(type, foreign, "text"))) yield "a text block has the wrong type for its place";
  }
  if (awaited.size > 0) yield UNANSWERED;
}

/** A stored reasoning item and the item that followed it are accepted only together. */
function* faultsSince(items: Json[], before: Json[]): Iterable<string> {
  const places = new Map(items.flatMap(({ id }, at) => (id ? [[id, at] as const] : [])));
  for (const [at, { type, id }] of before.entries()) {
    const follower = before[at + 1]?.id;
    if (!is(type, "reasoning") || !id || !follower) continue;
    if ((places.get(id) ?? -2) + 1 !== (places.get(follower) ?? -1)) yield "a reasoning item lost its following item";
  }
}

export const responses: Rules = {
  list: "input",
  faults: (items, body) => itemFaults(items, "call_id", Boolean(body.previous_response_id ?? body.conversation)),
  faultsSince,
};

export const agents: Rules = {
  list: "input",
  *faults(items, body) {
    yield* itemFaults(items, "callId", Boolean(body.previousResponseId ?? body.conversationId));
    if (items.some(({ role, status, content }) => is(role, "assistant") && !(status && Array.isArray(content)))) {
      yield "an assistant message lacks its status or its list of content";
    }
  },
  faultsSince,
};
