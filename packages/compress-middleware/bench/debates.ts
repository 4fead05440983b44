import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

export interface Debate {
  task: string;
  messages: { name: string; round: number; content: string }[];
}

/** The recorded debates in `DAGC_TRACES`, or generated ones. */
export function loadDebates(): Debate[] {
  const folder = process.env.DAGC_TRACES;
  if (!folder) return Array.from({ length: 60 }, (_, seed) => generated(seed));
  const lines = gunzipSync(readFileSync(join(folder, "debate.jsonl.gz")))
    .toString()
    .trim()
    .split("\n");
  return lines
    .map((line): Debate => JSON.parse(line))
    .map(({ task, messages }) => ({ task, messages: messages.filter((it) => it.name) }));
}

function generated(seed: number): Debate {
  const [boxes, each] = [7 + seed, 12 + (seed % 9)];
  const messages = [1, 2, 3].flatMap((round) =>
    [1, 2, 3].map((agent) => {
      const broken = round === 1 ? 3 + agent : 4;
      const sentences = [
        "Let me think about this carefully.",
        "A problem of this kind is best taken one small step at a time, without skipping ahead.",
        `There are ${boxes} boxes of ${each} cups, which makes ${boxes * each} cups.`,
        "Multiplication is the natural tool whenever equal groups are involved.",
        "The other agents have offered thoughtful reasoning, and I have weighed it with care.",
        `Then ${broken} cups break.`,
        "Checking one's work afterwards is a habit that pays off in the long run.",
        `Therefore \\boxed{${boxes * each - broken}} cups remain.`,
      ];
      return { name: `agent_${agent}`, round, content: sentences.join(" ") };
    }),
  );
  return { task: "How many cups remain?", messages };
}
