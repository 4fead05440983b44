import { EMPTY, is, isObject, type Json, listOf, NOT_USER_FIRST, pairingFaults, type Rules } from "./shared.js";

const callsOf = (turn: Json): Json[] => listOf(turn.parts).filter(({ functionCall }) => functionCall);
const responsesOf = (turn: Json): Json[] =>
  listOf(turn.parts).flatMap(({ functionResponse }) => (functionResponse ? [functionResponse] : []));
const isModel = (turn: Json | undefined): boolean => is(turn?.role, "model");

export const gemini: Rules = {
  list: "contents",
  *faults(turns, body) {
    if (isModel(turns[0])) yield NOT_USER_FIRST;
    const current = turns.findLastIndex((turn) => !isModel(turn) && responsesOf(turn).length === 0);
    const checksSignatures = Number(/gemini-(\d+)/.exec(`${body.model}`)?.[1]) >= 3;
    for (const [at, turn] of turns.entries()) {
      const [call] = callsOf(turn);
      if (!is(turn.role, "user", "model", "function", undefined)) yield "a role is unknown";
      if (listOf(turn.parts).length === 0) yield EMPTY;
      if (call && isModel(turns[at - 1])) yield "a turn of calls does not follow a user turn";
      if (call && checksSignatures && at > current && !call.thoughtSignature) {
        yield "a call of the current turn has no thought signature";
      }
      for (const { response, parts } of responsesOf(turn)) {
        if (!isObject(response)) yield "a function's response is not an object";
        if (listOf(parts).some((part) => !(part.inlineData ?? part.fileData))) yield "a response's part is not media";
      }
    }
    yield* pairingFaults(
      turns.map((turn) => ({
        calls: callsOf(turn).map(({ functionCall }) => functionCall?.name),
        results: responsesOf(turn).map(({ name }) => name),
      })),
    );
  },
};
