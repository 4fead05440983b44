import { sigmoid, type Weights } from "../src/score/network.js";
import type { Example } from "./examples.js";

const UNITS = 24;
const EPOCHS = 16;
const BATCH = 512;
const LEARNING_RATE = 0.006;
/** Keeps weights small, which carries over better to agents that the traces do not include. */
const DECAY = 0.05;
/** The share of features that each example hides, so that no one of them is relied on. */
const DROPOUT = 0.05;
/** Cuts are decided among unlikely text, so a use counts this many times in the loss. The odds stay true. */
const USE_WEIGHT = 3;
const DIGITS = 4;

function standardisation(examples: readonly Example[]): { mean: Float64Array; scale: Float64Array } {
  const inputs = examples[0].features.length;
  const mean = new Float64Array(inputs);
  const square = new Float64Array(inputs);
  for (const { features } of examples) {
    for (let at = 0; at < inputs; at++) {
      mean[at] += features[at] / examples.length;
      square[at] += features[at] ** 2 / examples.length;
    }
  }
  // The added variance keeps a feature that barely varies here from dominating where it does.
  return { mean, scale: mean.map((average, at) => 1 / Math.sqrt(square[at] - average ** 2 + 0.05)) };
}

/** Fits one hidden layer by Adam on the log loss. Standardisation is folded into the result. */
export function fitNetwork(examples: readonly Example[], random: () => number): Weights {
  const inputs = examples[0].features.length;
  const heads = examples[0].labels.length;
  const { mean, scale } = standardisation(examples);
  const stride = inputs + 1;
  const outputStart = UNITS * stride;
  const weights = Float64Array.from({ length: outputStart + heads * (UNITS + 1) }, () => (random() - 0.5) * 0.3);
  const [gradient, momentum, variance] = [0, 1, 2].map(() => new Float64Array(weights.length));
  const row = new Float64Array(stride).fill(1);
  const units = new Float64Array(UNITS + 1).fill(1);
  const blame = new Float64Array(UNITS + 1);
  const isOutputBias = (at: number): boolean => at >= outputStart && (at - outputStart) % (UNITS + 1) === UNITS;
  for (let at = 0; at < weights.length; at++) if (isOutputBias(at)) weights[at] = -5;

  function accumulate({ features, labels, weight }: Example): void {
    for (let at = 0; at < inputs; at++)
      row[at] = random() < DROPOUT ? 0 : ((features[at] - mean[at]) * scale[at]) / (1 - DROPOUT);
    for (let unit = 0; unit < UNITS; unit++) {
      let sum = 0;
      for (let at = 0; at < stride; at++) sum += row[at] * weights[unit * stride + at];
      units[unit] = Math.max(0, sum);
    }
    blame.fill(0);
    for (let head = 0; head < heads; head++) {
      const start = outputStart + head * (UNITS + 1);
      let logit = 0;
      for (let unit = 0; unit <= UNITS; unit++) logit += units[unit] * weights[start + unit];
      const chance = sigmoid(logit + Math.log(USE_WEIGHT));
      const error = weight * (chance * (1 - labels[head]) - USE_WEIGHT * labels[head] * (1 - chance));
      for (let unit = 0; unit <= UNITS; unit++) {
        gradient[start + unit] += error * units[unit];
        blame[unit] += error * weights[start + unit];
      }
    }
    for (let unit = 0; unit < UNITS; unit++) {
      if (units[unit] > 0) for (let at = 0; at < stride; at++) gradient[unit * stride + at] += blame[unit] * row[at];
    }
  }

  const steps = Math.ceil((EPOCHS * examples.length) / BATCH);
  for (let step = 1; step <= steps; step++) {
    gradient.fill(0);
    for (let drawn = 0; drawn < BATCH; drawn++) accumulate(examples[Math.floor(random() * examples.length)]);
    const rate = LEARNING_RATE * (1 - step / steps);
    const correction = Math.sqrt(1 - 0.999 ** step) / (1 - 0.9 ** step);
    for (let at = 0; at < weights.length; at++) {
      momentum[at] += 0.1 * (gradient[at] - momentum[at]);
      variance[at] += 0.001 * (gradient[at] ** 2 - variance[at]);
      const decay = isOutputBias(at) ? 0 : DECAY * weights[at];
      weights[at] -= rate * ((correction * momentum[at]) / (Math.sqrt(variance[at]) + 1e-8) + decay);
    }
  }

  const rounded = (list: number[]): number[] => list.map((weight) => Number(weight.toFixed(DIGITS)));
  const rowsOf = (start: number, count: number, width: number): number[][] =>
    Array.from({ length: count }, (_, at) => [...weights.subarray(start + at * width, start + (at + 1) * width)]);
  const hidden = rowsOf(0, UNITS, stride).map((unit) => {
    const scaled = unit.slice(0, inputs).map((weight, at) => weight * scale[at]);
    return rounded([...scaled, scaled.reduce((bias, weight, at) => bias - weight * mean[at], unit[inputs])]);
  });
  return { hidden, output: rowsOf(outputStart, heads, UNITS + 1).map(rounded) };
}
