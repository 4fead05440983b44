import { EMPTY, isEmpty, type Json, listOf, ofType, pairingFaults, type Rules } from "./shared.js";

const fieldsOf = (message: Json): Json => message.kwargs ?? message.data ?? message;
const isResult = (message: Json): boolean =>
  /^tool/i.test(`${message.kwargs ? listOf(message.id).at(-1) : message.type}`);
const callIds = (message: Json): unknown[] => listOf(fieldsOf(message).tool_calls).map(({ id }) => id);

export const langChain: Rules = {
  list: "messages",
  *faults(messages) {
    for (const message of messages.filter((it) => !isResult(it))) {
      const { content } = fieldsOf(message);
      if (isEmpty(content) && callIds(message).length === 0) yield EMPTY;
      if (ofType(content, "tool_use", "tool_call").some(({ id }) => !callIds(message).includes(id))) {
        yield "a call in the content is not in tool_calls";
      }
    }
    yield* pairingFaults(
      messages.map((message) =>
        isResult(message) ? { results: [fieldsOf(message).tool_call_id], open: true } : { calls: callIds(message) },
      ),
    );
  },
};
