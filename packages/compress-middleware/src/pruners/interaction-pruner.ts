import { check, checkOptions, EXPECT } from "@dagc/types";
import { campsOf, positionOf } from "../conclusions/position.js";
import { ATTRIBUTES, SPANS } from "../telemetry/names.js";
import { tracer } from "../telemetry/record.js";

export interface InteractionPrunerOptions {
  /** The share of the outputs that must reach the same conclusion. Default: 0.7. */
  consensusThreshold?: number;
  /** The first round that may end the exchange, counted from 1. Default: 1. */
  minRounds?: number;
}

/** Tells when agents have reached the same conclusion, so that further rounds can be skipped. */
export class InteractionPruner {
  readonly #consensusThreshold: number;
  readonly #minRounds: number;

  constructor(options: InteractionPrunerOptions = {}) {
    checkOptions(options, { consensusThreshold: EXPECT.share, minRounds: EXPECT.whole });
    this.#consensusThreshold = options.consensusThreshold ?? 0.7;
    this.#minRounds = options.minRounds ?? 1;
  }

  /** `outputs` holds one message from each agent. Rounds are counted from 1. */
  hasConsensus(outputs: readonly string[], round: number): boolean {
    check("outputs", outputs, EXPECT.list);
    for (const [index, output] of outputs.entries()) check(`outputs[${index}]`, output, EXPECT.string);
    check("round", round, EXPECT.whole);
    const span = tracer().startSpan(SPANS.consensus);
    const agreement = agreementOf(outputs);
    const reached = round >= this.#minRounds && agreement > 0 && agreement >= this.#consensusThreshold;
    span.setAttributes({
      [ATTRIBUTES.agents]: outputs.length,
      [ATTRIBUTES.round]: round,
      [ATTRIBUTES.agreement]: agreement,
      [ATTRIBUTES.reached]: reached,
    });
    span.end();
    return reached;
  }
}

/** The share of the outputs in the largest camp. */
function agreementOf(outputs: readonly string[]): number {
  const positions = outputs.map(positionOf);
  const sizes = campsOf(positions).map((camp) => camp.length);
  // A bare "I agree" takes a side only when there is just one.
  const assenting = sizes.length <= 1 ? positions.filter(({ assents }) => assents).length : 0;
  return (Math.max(0, ...sizes) + assenting) / Math.max(1, outputs.length);
}
