import type { CallPart, ViewMessage, ViewPart } from "@dagc/types";
import type { Native } from "../native.js";
import type { ListFormat } from "./format.js";
import { type Block, isTurn, type Leaf, partOf, type Turn } from "./turn.js";

/** A message of the view, and the native pieces that it is made of. */
export interface Source {
  message: Omit<ViewMessage, "parts"> & { parts: ViewPart[] };
  /** The places of its items in the list. */
  items: number[];
  /** The blocks of those items that go when it goes. */
  blocks: Block[];
  /** The leaf behind each part. */
  leaves: Leaf[];
  cacheMarks: Native[];
}

function open({ role, name, callId, isError }: Turn, origin: number): Source {
  const message = { role, parts: [], origin, name, callId, isError: isError || undefined, pinned: undefined };
  return { message, items: [], blocks: [], leaves: [], cacheMarks: [] };
}

/** Most of these lists stay at one item, and a first `push` would make room for seventeen. */
function appended<Item>(list: Item[], item: Item): Item[] {
  if (list.length === 0) return [item];
  list.push(item);
  return list;
}

function add(source: Source, block: Block): void {
  if (block.pinned) source.message.pinned = true;
  if (isTurn(block)) {
    for (const inner of block.blocks) add(source, inner);
  } else if (block.part) {
    source.message.parts = appended(source.message.parts, block.part);
    source.leaves = appended(source.leaves, block);
  }
  if (block.cacheMark) source.cacheMarks.push(block.cacheMark);
}

function enter(source: Source, turn: Turn, at: number): Source {
  source.items = appended(source.items, at);
  if (turn.pinned) source.message.pinned = true;
  if (turn.cacheMark) source.cacheMarks.push(turn.cacheMark);
  return source;
}

/** Gives every call an id and every result its call's id and name. */
function pair(sources: readonly Source[]): void {
  const callers = new Map<string, { caller: ViewMessage; call: CallPart }>();
  let round: ViewMessage | undefined;
  let awaited = new Set<CallPart>();
  for (const { message } of sources) {
    if (message.role !== "tool") {
      round = message;
      if (awaited.size > 0) awaited = new Set();
      for (let at = 0; at < message.parts.length; at++) {
        const call = message.parts[at];
        if (call.kind !== "call") continue;
        call.id ||= `call-${message.origin}-${at}`;
        callers.set(call.id, { caller: message, call });
        awaited.add(call);
      }
      continue;
    }
    if (message.callId === "") message.callId = firstAwaited(awaited, message.name)?.id;
    const found = message.callId === undefined ? undefined : callers.get(message.callId);
    if (!found) continue;
    awaited.delete(found.call);
    message.name = found.call.name;
    // A result that comes after its round has ended would be orphaned if either went alone.
    if (found.caller !== round) message.pinned = found.caller.pinned = true;
  }
}

function firstAwaited(awaited: ReadonlySet<CallPart>, name: string | undefined): CallPart | undefined {
  for (const call of awaited) if (name === undefined || call.name === name) return call;
  return awaited.values().next().value;
}

/** Regroups native turns as the view has them: a message for each model turn, each result and each user's text. */
export function group(turns: readonly (Turn | undefined)[], format: ListFormat): Source[] {
  const sources: Source[] = [];
  let previous: Turn | undefined;
  turns.forEach((turn, at) => {
    if (!turn) return;
    const last = sources.at(-1);
    if (last && turn.pinsPrevious) last.message.pinned = true;
    const start = (from: Turn): Source => enter(sources[sources.push(open(from, at)) - 1], turn, at);
    const bothAssistant = last?.message.role === "assistant" && turn.role === "assistant";
    const continued = bothAssistant && previous && format.continues?.(turn, last.message, previous);
    let own = continued ? enter(last, turn, at) : undefined;
    let current = own;
    for (const block of turn.blocks) {
      if (isTurn(block)) {
        current = start(block);
        own = undefined;
      } else if (partOf(block) || !current) {
        // A block that the model does not read, such as a cache point, belongs to the one before it.
        own ??= start(turn);
        current = own;
      }
      current.blocks = appended(current.blocks, block);
      add(current, block);
    }
    if (!current) start(turn);
    previous = turn;
  });
  pair(sources);
  return sources;
}

/** An assistant message is unfinished while it has only reasoned, or waits for results. */
export const isUnfinished = ({ parts }: ViewMessage): boolean =>
  parts.at(-1)?.kind === "reasoning" || parts.findLast((part) => part.kind === "call") !== undefined;
