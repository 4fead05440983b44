/** Fixed-point bits: a float's 53, up to 63 that a large exponent uses up, and a margin. */
const BITS = 140n;
const ONE = 1n << BITS;
const SCALE = Number(ONE);
/** Lifts the smallest floats to where a fraction of their last place can still be held. */
const LIFT = 2 ** 200;

/**
 * V8's `**` can miss by one in the last place, so that 10 ** -5 is 0.000009999999999999999. This corrects such a
 * finite estimate by the gap between its logarithm and the true one.
 */
export function roundedPower(base: number, exponent: number, estimate: number): number {
  const isExact = Number.isInteger(base) && Number.isInteger(exponent) && Number.isSafeInteger(estimate);
  if (isExact || estimate === 0 || exponent === 0) return estimate;
  const wanted = (logarithm(Math.abs(base)) * toFixedPoint(exponent)) >> BITS;
  const gap = Number(wanted - logarithm(Math.abs(estimate))) / SCALE;
  const lift = Math.abs(estimate) < 1 ? LIFT : 1;
  return (estimate * lift + estimate * lift * gap) / lift;
}

function toFixedPoint(value: number): bigint {
  return BigInt(Math.round(value * SCALE));
}

function logarithm(value: number): bigint {
  const twos = Math.round(Math.log2(value));
  // In two steps, since 2 ** 1024 is not a float.
  const half = twos >> 1;
  return logarithmNearOne(toFixedPoint(value / 2 ** half / 2 ** (twos - half))) + BigInt(twos) * LN_2;
}

/** ln x = 2 (z + z³/3 + z⁵/5 + …), where z = (x - 1) / (x + 1). */
function logarithmNearOne(x: bigint): bigint {
  const sign = x < ONE ? -1n : 1n;
  const z = ((sign * (x - ONE)) << BITS) / (x + ONE);
  const square = (z * z) >> BITS;
  let sum = 0n;
  for (let term = z, divisor = 1n; term > 0n; term = (term * square) >> BITS, divisor += 2n) sum += term / divisor;
  return 2n * sign * sum;
}

const LN_2 = logarithmNearOne(2n * ONE);
