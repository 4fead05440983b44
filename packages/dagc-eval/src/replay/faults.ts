import { faultsOf as providerFaults, RULED_FORMATS } from "@dagc/core/rules";
import { isIdentifier } from "../text/words.js";
import { instructionsOf, type Message, type Transcript } from "../transcript.js";

/** Shorter identifiers, such as `v2`, turn up in any paraphrase. */
const TELLING_CHARS = 6;

const callsOf = ({ messages }: Transcript): Message["calls"] => messages.flatMap(({ calls }) => calls);

function changesInstructions(sent: Transcript, history: Transcript): boolean {
  const [now, then] = [instructionsOf(sent), instructionsOf(history)];
  return now.length !== then.length || now.some(({ prose }, at) => prose !== then[at].prose);
}

function altersCalls(sent: Transcript, history: Transcript): boolean {
  const names = new Map<string, Set<string>>();
  for (const call of callsOf(history))
    names.set(call.arguments, (names.get(call.arguments) ?? new Set()).add(call.name));
  return callsOf(sent).some((call) => !names.get(call.arguments)?.has(call.name));
}

/** Text from a tool must not gain the user's authority. */
function promotesToolText(sent: Transcript, history: Transcript): boolean {
  const from = (speaker: string, { messages }: Transcript): Message["passage"][] =>
    messages.filter(({ role }) => role === speaker).map(({ passage }) => passage);
  const [users, tools] = [from("user", history), from("tool", history)];
  const written = new Set(users);
  const isFromTool = (word: string): boolean =>
    word.length >= TELLING_CHARS &&
    isIdentifier(word) &&
    !users.some((passage) => passage.hasWord(word)) &&
    tools.some((passage) => passage.hasWord(word));
  return (
    tools.length > 0 &&
    from("user", sent).some((passage) => !written.has(passage) && [...passage.vocabulary].some(isFromTool))
  );
}

/** Strict Chat Completions servers answer 400 to a field that they do not know. */
function addsFields(sent: Transcript, history: Transcript): boolean {
  const fieldsIn = ({ payload }: Transcript): string[] =>
    (Array.isArray(payload) ? payload : ((payload as { messages?: object[] }).messages ?? [])).flatMap(Object.keys);
  const known = new Set(["role", "content", ...fieldsIn(history)]);
  return fieldsIn(sent).some((field) => !known.has(field));
}

const splitsCharacters = ({ messages }: Transcript): boolean => messages.some(({ prose }) => !prose.isWellFormed());

/** What a provider would reject in `sent`, or an agent be harmed by, that `history` did not have. */
export function faultsOf(sent: Transcript, history: Transcript): string[] {
  const { format } = history;
  const isRuled = typeof format === "string" && RULED_FORMATS.includes(format);
  return [
    ...(isRuled ? providerFaults(sent.payload, format, history.payload) : []),
    ...(format === "openai-chat" && addsFields(sent, history) ? ["a message has a new field"] : []),
    ...(splitsCharacters(sent) && !splitsCharacters(history) ? ["a character is split"] : []),
    ...(changesInstructions(sent, history) ? ["the instructions changed"] : []),
    ...(altersCalls(sent, history) ? ["a tool call is altered"] : []),
    ...(promotesToolText(sent, history) ? ["tool text is in a user message"] : []),
  ];
}
