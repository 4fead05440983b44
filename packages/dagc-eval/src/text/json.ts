/** The parsed text, or `undefined` when it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const isContainer = (value: unknown): value is object => typeof value === "object" && value !== null;

/** Every scalar inside a JSON value, as text. */
export function scalarsIn(root: unknown): string[] {
  const scalars: string[] = [];
  const queue = [root];
  for (const value of queue) {
    if (!isContainer(value)) scalars.push(String(value));
    else for (const inner of Object.values(value)) queue.push(inner);
  }
  return scalars;
}
