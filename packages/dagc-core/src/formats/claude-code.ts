import { anthropicTurn } from "./anthropic.js";
import { typedText } from "./list/content.js";
import { type Envelope, someItem } from "./list/envelope.js";
import type { ListFormat } from "./list/format.js";
import { isUnfinished } from "./list/group.js";
import type { Turn } from "./list/turn.js";
import { fieldsOf, isRecord, type Native, stringOf } from "./native.js";

// A session log: a record a line, of which some hold a message or one block of a message.

/** Fields that point at another record. */
const LINKS = ["parentUuid", "logicalParentUuid", "leafUuid"];

const holdsMessage = ({ type, message }: Native): boolean =>
  (type === "user" || type === "assistant") && isRecord(message);

const messageOf = (record: unknown): Native => fieldsOf(fieldsOf(record).message);

/** A subagent's records are another conversation, unless the log is that subagent's own. */
const isAside = (record: Native, { items }: Envelope): boolean =>
  record.isSidechain === true && !fieldsOf(items.find((item) => holdsMessage(fieldsOf(item)))).isSidechain;

function recordTurn(item: unknown, envelope: Envelope): Turn | undefined {
  const record = fieldsOf(item);
  if (!holdsMessage(record) || isAside(record, envelope)) return undefined;
  const turn = anthropicTurn(record.message);
  // What the harness wrote in the user's voice, such as a skill, is not the task.
  const role = record.isMeta ? "instruction" : turn.role;
  return { ...turn, role, rebuild: (blocks) => ({ ...record, message: turn.rebuild(blocks) }) };
}

/** Points each link to a removed record at its nearest ancestor that stays, so that the log is still one chain. */
function relink(items: unknown[], origins: readonly number[], envelope: Envelope): unknown[] {
  const kept = new Set(origins);
  const heirs = new Map<unknown, unknown>();
  const heirOf = (uuid: unknown): unknown => (heirs.has(uuid) ? heirs.get(uuid) : uuid);
  envelope.items.map(fieldsOf).forEach(({ uuid, parentUuid }, at) => {
    if (!kept.has(at) && uuid !== undefined) heirs.set(uuid, heirOf(parentUuid));
  });
  return items.map((item) => {
    const record = fieldsOf(item);
    const broken = LINKS.filter((key) => heirs.has(record[key]));
    return broken.length === 0
      ? item
      : { ...record, ...Object.fromEntries(broken.map((key) => [key, heirOf(record[key])])) };
  });
}

export const claudeCode: ListFormat = {
  name: "claude-code",
  recognises: (envelope) =>
    someItem(envelope, (record) => (holdsMessage(record) && messageOf(record).role) || record.leafUuid),
  turn: recordTurn,
  request({ items }) {
    // The harness signs its own notices "<synthetic>".
    const answered = items.findLast((item) => /^\w/.test(stringOf(messageOf(item).model) ?? ""));
    return { model: stringOf(messageOf(answered).model) };
  },
  plain: (text, like) => ({ ...like, message: { ...messageOf(like), content: [typedText(text)] } }),
  continues(turn, open, previous) {
    const { id } = fieldsOf(turn.native);
    return isUnfinished(open) || (id !== undefined && id === fieldsOf(previous.native).id);
  },
  relink,
};
