import { transcriptOf } from "@dagc/core/engine";
import type { ViewMessage } from "@dagc/types";
import type { Originals } from "../originals/shadow-buffer.js";
import type { Outbox } from "./outbox.js";

/** The originals of one request. A forgotten chapter is only written out if the store turns out to lack it. */
export function originalsOf({ originals, sources }: Outbox, history: readonly ViewMessage[]): Originals {
  const chapters = new Map(sources.flatMap(({ chapters = [] }) => chapters.map((one) => [one.reference, one])));
  const references = new Set([...originals.keys(), ...chapters.keys()]);
  return {
    size: references.size,
    keys: () => references.values(),
    get(reference) {
      const chapter = chapters.get(reference);
      return chapter ? transcriptOf(history.slice(chapter.first, chapter.end)) : originals.get(reference);
    },
  };
}
