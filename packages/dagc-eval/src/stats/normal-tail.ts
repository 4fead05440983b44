/** The series converges fast below this many deviations, and the continued fraction above. */
const FAR = 2.5;
const TERMS = 100;

/** The chance that a standard normal variable exceeds `z`, for `z` of 0 or more. */
export function normalTail(z: number): number {
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  let nested = z < FAR ? 1 : z;
  for (let term = TERMS; term > 0; term--) {
    nested = z < FAR ? 1 + (nested * z * z) / (2 * term + 1) : z + term / nested;
  }
  return z < FAR ? 0.5 - density * z * nested : density / nested;
}
