/** Reads the start of a sequence, and gives that with the whole sequence still to be read. */
export async function peek<Item>(
  items: AsyncIterable<Item>,
  enough: (head: readonly Item[]) => boolean,
): Promise<[head: Item[], all: AsyncIterable<Item>]> {
  const rest = items[Symbol.asyncIterator]();
  const head: Item[] = [];
  while (!enough(head)) {
    const next = await rest.next();
    if (next.done) break;
    head.push(next.value);
  }
  async function* all(): AsyncIterable<Item> {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await rest.return?.();
    }
  }
  return [head, all()];
}
