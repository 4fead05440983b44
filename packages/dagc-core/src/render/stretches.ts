import type { Block, Passage } from "../link/model.js";

/** Neighbouring blocks of one passage that are treated alike. */
interface Stretch<Treatment> {
  first: Block;
  last: Block;
  treatment: Treatment;
}

export function stretchesOf<Treatment>({ blocks }: Passage, treat: (block: Block) => Treatment): Stretch<Treatment>[] {
  const stretches: Stretch<Treatment>[] = [];
  for (const block of blocks) {
    const treatment = treat(block);
    const current = stretches.at(-1);
    if (current && current.treatment === treatment) current.last = block;
    else stretches.push({ first: block, last: block, treatment });
  }
  return stretches;
}
