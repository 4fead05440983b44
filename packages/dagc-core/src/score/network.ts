/** One hidden layer of rectified units. Each unit's row holds its weights and then its bias. */
export interface Weights {
  hidden: readonly (readonly number[])[];
  output: readonly (readonly number[])[];
}

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** A small fitted network that turns a row of features into log-odds. */
export class Network {
  readonly #inputs: number;
  readonly #hidden: Float64Array;
  readonly #output: Float64Array;
  readonly #units: Float64Array;
  readonly #logits: Float64Array;

  constructor({ hidden, output }: Weights) {
    this.#inputs = hidden[0].length - 1;
    this.#hidden = Float64Array.from(hidden.flat());
    this.#output = Float64Array.from(output.flat());
    this.#units = new Float64Array(hidden.length);
    this.#logits = new Float64Array(output.length);
  }

  /** The result is overwritten by the next call. */
  logits(features: Float64Array): Float64Array {
    const inputs = this.#inputs;
    const hidden = this.#hidden;
    const units = this.#units;
    const stride = inputs + 1;
    // Four units at a time share each load of a feature. The trainer keeps their number a multiple of four.
    for (let unit = 0; unit < units.length; unit += 4) {
      const row = unit * stride;
      let a = hidden[row + inputs];
      let b = hidden[row + stride + inputs];
      let c = hidden[row + 2 * stride + inputs];
      let d = hidden[row + 3 * stride + inputs];
      for (let at = 0; at < inputs; at++) {
        const feature = features[at];
        if (feature === 0) continue;
        a += feature * hidden[row + at];
        b += feature * hidden[row + stride + at];
        c += feature * hidden[row + 2 * stride + at];
        d += feature * hidden[row + 3 * stride + at];
      }
      units[unit] = Math.max(a, 0);
      units[unit + 1] = Math.max(b, 0);
      units[unit + 2] = Math.max(c, 0);
      units[unit + 3] = Math.max(d, 0);
    }
    const output = this.#output;
    const logits = this.#logits;
    for (let head = 0, at = 0; head < logits.length; head++) {
      let sum = 0;
      for (let unit = 0; unit < units.length; unit++) sum += units[unit] * output[at++];
      logits[head] = sum + output[at++];
    }
    return logits;
  }
}
