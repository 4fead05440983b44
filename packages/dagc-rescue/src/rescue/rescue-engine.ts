import { readPayload } from "@dagc/core";
import {
  type Block,
  deliver,
  Ledger,
  listOfMessages,
  newestEntries,
  type Planned,
  planHistory,
  type Settings,
  score,
  settingsFrom,
  tracedAsync,
  type Worth,
} from "@dagc/core/engine";
import { type CompressOptions, type CompressReport, type DagcError, EXPECT, SPANS } from "@dagc/types";
import { referenceOf } from "../originals/reference.js";
import type { ShadowBuffer } from "../originals/shadow-buffer.js";
import { cutEvidence, mentionsIn, PIN_ROUNDS } from "./mentions.js";
import { describeRescue, type RescueOutcome, recordRescues } from "./report.js";

export interface RescueEngineOptions extends CompressOptions {
  /** With one, every mark carries a reference to its original there. */
  shadow?: ShadowBuffer;
  /** Default: true. */
  enableRescue?: boolean;
}

export interface RescueReport extends CompressReport, RescueOutcome {
  storeError?: DagcError;
}

const RULES = {
  shadow: EXPECT.having("keep", "a ShadowBuffer"),
  enableRescue: EXPECT.boolean,
} as const;

/** The values that the last few rounds mention and whose evidence a plan cuts, with that evidence. */
function pinsAgainst(ledger: Ledger, { fit }: Planned): Map<string, Block[]> {
  const pins = new Map<string, Block[]>();
  if (!fit) return pins;
  for (const entry of newestEntries(ledger, PIN_ROUNDS)) {
    for (const value of mentionsIn(entry)) {
      const evidence = cutEvidence(
        ledger,
        { value, round: entry.turn.round },
        ({ index }) => fit.selection.kept[index] > 0,
      );
      if (evidence.length > 0) pins.set(value, evidence);
    }
  }
  return pins;
}

/**
 * Compresses to the target on every call, as core does, and puts back the evidence for any value that the last few
 * rounds mention. It keeps no state: the history itself says what is pinned.
 * @example const { messages, report } = await new RescueEngine({ targetReduction: 0.8 }).compress(history);
 */
export class RescueEngine {
  readonly #options: RescueEngineOptions;
  readonly #settings: Settings;

  constructor(options: RescueEngineOptions = {}) {
    this.#settings = settingsFrom(options, RULES);
    this.#options = options;
  }

  async compress<Message>(history: readonly Message[]): Promise<{ messages: Message[]; report: RescueReport }> {
    const { payload, report } = await this.compressAny(listOfMessages(history));
    return { messages: payload, report };
  }

  compressAny<Payload>(payload: Payload): Promise<{ payload: Payload; report: RescueReport }> {
    const options = this.#options;
    const { shadow, enableRescue = true } = options;
    return tracedAsync(SPANS.compress, async (span) => {
      const reading = readPayload(payload, options);
      const ledger = new Ledger(this.#settings, reading);
      let worth: Worth | undefined;
      const plan = (): Planned =>
        planHistory(ledger, reading, { worth: () => (worth ??= score(ledger)), referenceOf: shadow && referenceOf });
      const first = plan();
      const pins = enableRescue ? pinsAgainst(ledger, first) : new Map<string, Block[]>();
      for (const block of [...pins.values()].flat()) block.pinned = true;
      const planned = pins.size > 0 ? plan() : first;

      const outcome: RescueOutcome = { rescued: [], unrescuable: [] };
      for (const [value, evidence] of pins) {
        const isBack = evidence.every(({ index }) => planned.fit?.selection.kept[index] !== 0);
        if (isBack) outcome.rescued.push({ ...describeRescue(value, evidence), how: "restored" });
        else outcome.unrescuable.push(describeRescue(value, evidence));
      }
      recordRescues(outcome);
      const result = deliver<Payload>(ledger, reading, planned, span);
      const originals = [...(planned.fit?.sent.values() ?? [])].flatMap((sent) => [...(sent.originals ?? [])]);
      const kept = await shadow?.keep(new Map(originals));
      return { payload: result.payload, report: { ...result.report, ...outcome, storeError: kept?.error } };
    });
  }
}
