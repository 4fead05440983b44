import { DagcError, type MessageEdit, type Plan, type Rendered } from "@dagc/types";
import type { Native } from "../native.js";
import type { Envelope } from "./envelope.js";
import type { ListFormat } from "./format.js";
import type { Source } from "./group.js";
import { mergeNeighbours, type Placed } from "./merge.js";
import { type Block, isTurn, type Leaf, partOf, type Turn } from "./turn.js";

interface ListReading {
  format: ListFormat;
  envelope: Envelope;
  turns: readonly (Turn | undefined)[];
  sources: readonly Source[];
}

/** A plan in native terms. */
interface Changes {
  /** What takes each block's place. */
  blocks: Map<Block, Block[]>;
  touched: Set<number>;
  /** New items, by the place that they go before. */
  inserted: Map<number, unknown>;
}

function rewritten(leaf: Leaf, text: string): Leaf {
  if (!leaf.rewrite) throw new DagcError("INVALID_PLAN", `a ${leaf.part?.kind} part cannot be given new text`);
  return { ...leaf, native: leaf.rewrite(text), part: { kind: "text", text } };
}

/** The last cache mark goes on with the mark for its message. Any other is covered by a later one, and can go. */
function orphanedCacheMark({ sources }: ListReading, plan: Plan): { heir: number; mark?: Native } {
  let at = sources.findLastIndex(({ cacheMarks }) => cacheMarks.length > 0);
  if (!plan.get(at)?.remove) return { heir: -1 };
  const mark = sources[at].cacheMarks.at(-1);
  while (plan.get(at - 1)?.remove) at--;
  while (at < sources.length && !plan.get(at)?.mark) at++;
  return { heir: at, mark };
}

function placeMark(reading: ListReading, source: Source, edit: MessageEdit, changes: Changes, cacheMark?: Native) {
  const { format, envelope, turns } = reading;
  const mark = edit.mark ?? "";
  const cached = (leaf: Block): Block[] =>
    cacheMark && format.withCacheMark
      ? format.withCacheMark(leaf.native, cacheMark).map((native) => ({ ...leaf, native }))
      : [leaf];
  const now = (block: Block): Block[] => changes.blocks.get(block) ?? [block];

  const opening = edit.remove ? undefined : source.leaves.find(({ part }) => part?.kind === "text");
  if (opening) {
    const part = partOf(now(opening)[0]);
    changes.blocks.set(opening, cached(rewritten(opening, `${mark}\n${part?.kind === "text" ? part.text : ""}`)));
    return;
  }
  const textBlock = turns[source.items[0]]?.textBlock;
  const holdsText = source.blocks.length > 0 && source.items.every((at) => turns[at]?.textBlock);
  if (edit.remove || !textBlock || !holdsText) {
    const item = format.plain(mark, envelope.items[source.items[0]] as Native);
    const turn = cacheMark && format.turn(item, envelope);
    changes.inserted.set(source.items[0], turn ? turn.rebuild(turn.blocks.flatMap(cached)) : item);
    // An empty message has nothing to keep beside the mark.
    if (source.blocks.length === 0) changes.touched.add(source.items[0]);
    return;
  }
  // Thinking stays first, and calls last.
  const added = cached({ native: textBlock(mark), part: { kind: "text", text: mark } });
  const next = source.leaves.find(({ tied, part }) => tied || part?.kind === "call");
  const neighbour = next ?? source.blocks[source.blocks.length - 1];
  changes.blocks.set(neighbour, next ? [...added, ...now(neighbour)] : [...now(neighbour), ...added]);
}

function changesOf(reading: ListReading, plan: Plan): Changes {
  const changes: Changes = { blocks: new Map(), touched: new Set(), inserted: new Map() };
  const orphan = orphanedCacheMark(reading, plan);
  for (const [index, edit] of plan) {
    const source = reading.sources[index];
    const before = changes.blocks.size;
    if (edit.remove) {
      for (const block of source.blocks) changes.blocks.set(block, []);
    } else {
      for (const [at, text] of edit.parts ?? []) {
        changes.blocks.set(source.leaves[at], text === null ? [] : [rewritten(source.leaves[at], text)]);
      }
    }
    if (edit.mark) placeMark(reading, source, edit, changes, index === orphan.heir ? orphan.mark : undefined);
    if (edit.remove || changes.blocks.size > before) for (const at of source.items) changes.touched.add(at);
  }
  return changes;
}

/** A turn's blocks after the changes, or its own list when none of them changed. */
function blocksAfter(turn: Turn, changes: Changes): readonly Block[] {
  let changed = false;
  const blocks = turn.blocks.flatMap((block) => {
    let next = changes.blocks.get(block);
    if (!next && isTurn(block)) {
      const inner = blocksAfter(block, changes);
      if (inner !== block.blocks) next = [{ ...block, native: block.rebuild(inner) }];
    }
    changed ||= next !== undefined;
    return next ?? block;
  });
  return changed ? blocks : turn.blocks;
}

export function applyPlan(reading: ListReading, plan: Plan): Rendered {
  const { format, envelope, turns } = reading;
  const changes = changesOf(reading, plan);
  const placed: Placed[] = [];
  envelope.items.forEach((item, origin) => {
    if (changes.inserted.has(origin)) placed.push({ item: changes.inserted.get(origin), origin, inserted: true });
    const turn = turns[origin];
    if (!turn || !changes.touched.has(origin)) {
      placed.push({ item, origin });
      return;
    }
    const blocks = blocksAfter(turn, changes);
    if (!blocks.some((block) => isTurn(block) || block.part)) return;
    placed.push({ item: blocks === turn.blocks ? item : turn.rebuild(blocks), origin });
  });
  const merged = mergeNeighbours(placed, format, envelope);
  const items = merged.map(({ item }) => item);
  const origins = merged.map(({ origin }) => origin);
  return { payload: envelope.wrap(format.relink?.(items, origins, envelope) ?? items), origins };
}
