/** One hidden layer of rectified units. Each unit's row holds its weights and then its bias. */
export interface Weights {
  hidden: readonly (readonly number[])[];
  output: readonly (readonly number[])[];
}

/** This many units share each load of a feature. The trainer keeps their number a multiple of it. */
const LANES = 8;

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** A small fitted network that turns a row of features into log-odds. */
export class Network {
  /** For each feature, its weight in every unit. */
  readonly #weights: Float64Array;
  readonly #biases: Float64Array;
  readonly #output: Float64Array;
  /** The steady features of the last row, and what they and the biases add to each unit. */
  readonly #steady: Float64Array;
  readonly #steadySums: Float64Array;
  readonly #sums: Float64Array;
  readonly #logits: Float64Array;
  /** The features that are not zero, and where their weights start. */
  readonly #active: Float64Array;
  readonly #offsets: Int32Array;

  /** The first `steady` features seldom differ from one row to the next, so their share is only worked out then. */
  constructor({ hidden, output }: Weights, steady = 0) {
    const inputs = hidden[0].length - 1;
    const units = hidden.length;
    this.#weights = Float64Array.from(
      { length: inputs * units },
      (_, at) => hidden[at % units][Math.floor(at / units)],
    );
    this.#biases = Float64Array.from(hidden, (unit) => unit[inputs]);
    this.#output = Float64Array.from(output.flat());
    this.#steady = new Float64Array(steady);
    this.#steadySums = this.#biases.slice();
    this.#sums = new Float64Array(units);
    this.#logits = new Float64Array(output.length);
    this.#active = new Float64Array(inputs);
    this.#offsets = new Int32Array(inputs);
  }

  /** The result is overwritten by the next call. */
  logits(features: Float64Array): Float64Array {
    const steady = this.#steady;
    const sums = this.#sums;
    let same = 0;
    while (same < steady.length && steady[same] === features[same]) same++;
    if (same < steady.length) {
      for (; same < steady.length; same++) steady[same] = features[same];
      this.#add(features, 0, steady.length, this.#biases, this.#steadySums);
    }
    this.#add(features, steady.length, features.length, this.#steadySums, sums);

    // Rectifying by arithmetic spares a branch that cannot be predicted.
    for (let unit = 0; unit < sums.length; unit++) sums[unit] = (sums[unit] + Math.abs(sums[unit])) / 2;
    const output = this.#output;
    const logits = this.#logits;
    for (let head = 0, at = 0; head < logits.length; head++) {
      let sum = 0;
      for (let unit = 0; unit < sums.length; unit++) sum += sums[unit] * output[at++];
      logits[head] = sum + output[at++];
    }
    return logits;
  }

  /** Sets `sums` to `start` and the weighted features from `from` up to `to`. */
  #add(features: Float64Array, from: number, to: number, start: Float64Array, sums: Float64Array): void {
    const weights = this.#weights;
    const active = this.#active;
    const offsets = this.#offsets;
    let count = 0;
    for (let at = from; at < to; at++) {
      active[count] = features[at];
      offsets[count] = at * sums.length;
      count += Number(features[at] !== 0);
    }
    for (let unit = 0; unit < sums.length; unit += LANES) {
      let a = start[unit];
      let b = start[unit + 1];
      let c = start[unit + 2];
      let d = start[unit + 3];
      let e = start[unit + 4];
      let f = start[unit + 5];
      let g = start[unit + 6];
      let h = start[unit + 7];
      for (let at = 0; at < count; at++) {
        const feature = active[at];
        const row = offsets[at] + unit;
        a += feature * weights[row];
        b += feature * weights[row + 1];
        c += feature * weights[row + 2];
        d += feature * weights[row + 3];
        e += feature * weights[row + 4];
        f += feature * weights[row + 5];
        g += feature * weights[row + 6];
        h += feature * weights[row + 7];
      }
      sums[unit] = a;
      sums[unit + 1] = b;
      sums[unit + 2] = c;
      sums[unit + 3] = d;
      sums[unit + 4] = e;
      sums[unit + 5] = f;
      sums[unit + 6] = g;
      sums[unit + 7] = h;
    }
  }
}
