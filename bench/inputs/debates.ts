import { traceSets } from "./traces.js";

export interface Debate {
  task: string;
  messages: { name: string; round: number; content: string }[];
}

/** The runs in `DAGC_TRACES` whose messages have a name and a round, or else generated ones. */
export function loadDebates(): Debate[] {
  const recorded = [...traceSets<Debate>()]
    .flatMap(([, runs]) => runs)
    .map(({ task, messages }) => ({ task, messages: messages.filter(({ name, round }) => name && round) }))
    .filter(({ messages }) => messages.length > 0);
  return recorded.length > 0 ? recorded : Array.from({ length: 60 }, (_, seed) => generated(seed));
}

/** What the agents said in each round. */
export const roundsOf = ({ messages }: Debate): string[][] =>
  [...new Set(messages.map(({ round }) => round))].map((round) =>
    messages.filter((it) => it.round === round).map(({ content }) => content),
  );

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
