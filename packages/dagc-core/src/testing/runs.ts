import fc from "fast-check";
import { assistant, type Message, parallel, system, type Use, user } from "./chat.js";
import { Dice } from "./dice.js";
import { Texts } from "./texts.js";

type Agent = (dice: Dice, texts: Texts) => (id: string) => Message[];

const thought = (dice: Dice, texts: Texts): string =>
  dice.several(1, 4, () => (dice.oneIn(4) ? texts.judgment() : texts.sentence())).join(" ");

/** Calls tools, now and then several at once or one again, and talks to the user in one round of `talksEvery`. */
const withTools =
  (usesOf: (texts: Texts) => (() => Use)[], talksEvery: number): Agent =>
  (dice, texts) => {
    const uses = usesOf(texts);
    let last: Use[] = [];
    return (id) => {
      if (dice.oneIn(talksEvery)) return [assistant(thought(dice, texts)), user(texts.request())];
      if (last.length === 0 || !dice.oneIn(10)) last = dice.several(1, dice.oneIn(4) ? 3 : 1, () => dice.pick(uses)());
      return parallel(id, last, dice.oneIn(2) ? thought(dice, texts) : null);
    };
  };

const codingTools = (texts: Texts): (() => Use)[] => [
  () => ({ name: "read_file", input: { path: texts.path() }, result: texts.listing() }),
  () => ({ name: "search", input: { pattern: texts.known() }, result: texts.hits() }),
  () => ({ name: "shell", input: { command: `npm test -- ${texts.name()}` }, result: texts.log() }),
  () => ({ name: "shell", input: { command: `node check.js ${texts.known()}` }, result: texts.failure() }),
  () => ({ name: "fetch", input: { url: `https://example.com/${texts.name()}` }, result: texts.page() }),
  () => ({ name: "write_file", input: { path: texts.path(), content: texts.code() }, result: "ok" }),
];

const supportTools = (texts: Texts): (() => Use)[] => [
  () => ({ name: "get_orders", input: { customer_id: texts.known() }, result: texts.json() }),
  () => ({ name: "list_open", input: {}, result: texts.json() }),
  () => ({ name: "refund", input: { order_id: texts.known(), reason: texts.words(2, 9) }, result: '{"ok":true}' }),
];

const AGENTS = {
  coding: withTools(codingTools, 8),
  /** Works on its task without a word from the user. */
  loop: withTools(codingTools, 2 ** 30),
  support: withTools(supportTools, 3),
  /** Writes commands in fenced blocks, and gets their output as user messages. */
  shell: (dice, texts) => () => [
    assistant(`${thought(dice, texts)}\n\n\`\`\`bash\ngrep -rn ${texts.known()} ${texts.path()}\n\`\`\``),
    user(`<returncode>0</returncode>\n<output>\n${dice.oneIn(2) ? texts.log() : texts.code()}\n</output>`),
  ],
  chat: (dice, texts) => () => [
    assistant(`${thought(dice, texts)}\n${texts.page()}`),
    ...dice.several(1, 2, () => user(dice.oneIn(5) ? `Can you read this?\n${texts.log()}` : texts.request())),
  ],
  chinese: (dice, texts) => (id) =>
    dice.oneIn(2)
      ? parallel(id, [{ name: "search", input: { 编号: texts.known() }, result: texts.json(texts.hanzi) }])
      : [
          assistant(`${dice.several(1, 20, texts.hanzi).join("")}我们决定使用${texts.id()}，因为${texts.hanzi()}`),
          user(`${texts.hanzi()}不要预订${texts.known()}。`),
        ],
} satisfies Record<string, Agent>;

export type AgentKind = keyof typeof AGENTS;
export const AGENT_KINDS = Object.keys(AGENTS) as AgentKind[];

/** A valid history that ends where the model is about to answer. With more rounds, the same run goes on. */
export function runOf(kind: AgentKind, rounds: number, seed = 1): Message[] {
  const dice = new Dice(seed);
  const texts = new Texts(dice);
  const next = AGENTS[kind](dice, texts);
  return [
    system(`You look after the ${texts.words(2, 4)}. Ask before you delete anything.`),
    user(`Please find out why ${texts.id()} fails. ${texts.sentence()}`),
    ...Array.from({ length: rounds }, (_, at) => next(String(at))).flat(),
  ];
}

/** Runs of every kind. A failing one prints as the call that makes it. */
export const runs = (leastRounds: number, mostRounds: number): fc.Arbitrary<Message[]> =>
  fc
    .tuple(
      fc.constantFrom(...AGENT_KINDS),
      fc.integer({ min: leastRounds, max: mostRounds }),
      fc.noShrink(fc.nat(9999)),
    )
    .map(([kind, rounds, seed]) =>
      Object.defineProperty(runOf(kind, rounds, seed), fc.toStringMethod, {
        value: () => `runOf("${kind}", ${rounds}, ${seed})`,
      }),
    );
