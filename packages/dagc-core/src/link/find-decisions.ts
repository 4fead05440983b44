import type { Decision } from "@dagc/types";
import { type Listing, parseRunMark } from "../marks.js";
import { type Action, callAction, commandAction } from "./actions.js";
import { NO, PROPOSAL, YES } from "./cues.js";
import { judgmentIn, reasonIn, type Speaker } from "./judgments.js";
import { type Block, blocksOf, type Entry, partOf, textOf } from "./model.js";
import { type RuledOut, ruledOutIn } from "./ruled-out.js";
import { findValues } from "./values.js";

export interface Found extends Omit<Decision, "messageIndex"> {
  block: Block;
  rationaleBlock?: Block;
  /** Other sentences that it cannot be read without: a confirmation's proposal, or the list that a rule opens. */
  context?: Block[];
  ruledOut?: RuledOut;
  bulky?: boolean;
  failed?: boolean;
}

/** A proposal is the question and the few sentences before it. */
const PROPOSAL_SENTENCES = 8;
const MOST_PROPOSAL_VALUES = 8;
/** A day or a year says nothing once it is listed apart from its sentence. */
const DATE_PIECE = /^(?:\d\d|(?:19|20)\d\d)$/;
const LIST_ITEM = /^\s*(?:[-*•]\s|\d{1,2}[.)、])/;
/** A longer list was pasted rather than typed. */
const MOST_LIST_BLOCKS = 12;

function actionIn(block: Block): Action | undefined {
  if (block.kind === "command") return commandAction(textOf(block));
  const part = partOf(block.passage);
  return part.kind === "call" ? callAction(part.name, block.passage.arguments ?? []) : undefined;
}

/** The decisions that an earlier compression's mark lists. */
function listedIn(block: Block): Found[] {
  const listing = parseRunMark(textOf(block))?.listing;
  if (!listing) return [];
  const actionsIn = (listed: Listing["used"], failed: boolean): Found[] =>
    [...listed].flatMap(([action, values]): Found[] =>
      values.size === 0
        ? [{ kind: "action", action, values: [], block, failed }]
        : [...values].map((target) => ({ kind: "action", action, target, values: [target], block, failed })),
    );
  const noted = new Set([...listing.noted, ...[...listing.said].flatMap(findValues)]);
  return [
    ...actionsIn(listing.used, false),
    ...actionsIn(listing.failed, true),
    ...[...noted].map((target): Found => ({ kind: "judgment", action: "find", target, values: [target], block })),
  ];
}

function statedIn(block: Block, next: Block | undefined, speaker: Speaker): Found | undefined {
  const sentence = textOf(block);
  const ruledOut = ruledOutIn(sentence, next?.kind === "sentence" ? textOf(next) : "");
  const judgment = judgmentIn(sentence, speaker);
  if (!ruledOut) return judgment && { kind: "judgment", ...judgment, rationale: reasonIn(sentence), block };
  const { alternative, reason } = ruledOut;
  const chosen = judgment?.action === "choose" ? judgment : undefined;
  return {
    kind: "judgment",
    action: chosen ? "choose" : "constrain",
    target: chosen?.target ?? alternative,
    values: [...new Set([...(chosen?.values ?? findValues(sentence)), alternative])],
    rationale: reason || undefined,
    rationaleBlock: sentence.includes(reason) ? undefined : next,
    ruledOut,
    block,
  };
}

/** A rule such as "Do not touch these:" means nothing without the items under it. */
function withList(rule: Found, following: readonly Block[]): Found {
  const context: Block[] = [];
  for (const block of following) {
    const continuesItem = block.firstLine === context.at(-1)?.firstLine;
    if (block.passage !== rule.block.passage || !(continuesItem || LIST_ITEM.test(textOf(block)))) break;
    context.push(block);
  }
  const values = new Set([...rule.values, ...context.flatMap((block) => findValues(textOf(block)))]);
  return { ...rule, values: [...values], context };
}

function confirmationIn(block: Block, previous: Entry | undefined): Found | undefined {
  const answer = textOf(block).trim();
  const action = NO.test(answer) ? "reject" : YES.test(answer) ? "accept" : undefined;
  if (!action || previous?.source !== "assistant") return undefined;
  const said = blocksOf(previous).filter(({ passage, kind }) => passage.kind === "text" && kind !== "run");
  const asked = said.findLastIndex((one) => one.kind === "sentence" && PROPOSAL.test(textOf(one)));
  const question =
    asked < 0 && /[?？]\s*$/.test(said.length > 0 ? textOf(said[said.length - 1]) : "") ? said.length - 1 : asked;
  if (question < 0) return undefined;

  const values = new Set(findValues(answer));
  const proposal = [said[question]];
  for (const sentence of said.slice(Math.max(0, question - PROPOSAL_SENTENCES), question + 1).reverse()) {
    if (values.size >= MOST_PROPOSAL_VALUES) break;
    const before = values.size;
    const stated = sentence.kind === "sentence" ? findValues(textOf(sentence)) : [];
    for (const value of stated) if (!DATE_PIECE.test(value)) values.add(value);
    if (values.size > before) proposal.push(sentence);
  }
  return { kind: "confirmation", action, target: [...values][0], values: [...values], block, context: proposal };
}

/** The decisions that one message makes. Tool output makes none, whatever it says. */
export function findDecisions(entry: Entry, previous: Entry | undefined): Found[] {
  if (entry.source === "output" || entry.source === "instruction") return [];
  const blocks = blocksOf(entry);
  const acts = blocks.some(({ source }) => source === "call");
  const speaker = entry.source !== "assistant" ? "user" : acts ? "agent" : "assistant";
  const found: Found[] = [];
  let rationaleBlock: Block | undefined;
  let rationale: string | undefined;

  const confirmation = speaker === "user" && blocks.length > 0 ? confirmationIn(blocks[0], previous) : undefined;
  if (confirmation) found.push(confirmation);
  for (const [at, block] of blocks.entries()) {
    if (block.kind === "run") found.push(...listedIn(block));
    else if (block.kind === "sentence") {
      const stated = statedIn(block, blocks[at + 1], speaker);
      const opensList = speaker === "user" && stated?.action === "constrain" && /[:：]$/.test(textOf(block).trimEnd());
      if (stated) found.push(opensList ? withList(stated, blocks.slice(at + 1, at + 1 + MOST_LIST_BLOCKS)) : stated);
      const reason = speaker !== "user" ? reasonIn(textOf(block)) : undefined;
      if (reason) [rationale, rationaleBlock] = [reason, block];
    } else {
      const action = actionIn(block);
      if (action) found.push({ kind: "action", ...action, rationale, rationaleBlock, block });
    }
  }
  return found;
}
