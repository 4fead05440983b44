import {
  assistant,
  busywork,
  log,
  type Message,
  OPENING,
  parallel,
  round,
  user,
} from "../../packages/dagc-core/src/testing/chat.js";
import { Dice } from "../../packages/dagc-core/src/testing/dice.js";
import { runOf } from "../../packages/dagc-core/src/testing/runs.js";
import { Texts } from "../../packages/dagc-core/src/testing/texts.js";

/** Makes a history whose size is in proportion to `scale`. */
export type Input = (scale: number) => Message[];

const many = <Item>(count: number, make: (at: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => make(at));
const around = (messages: Message[]): Message[] => [...OPENING, ...messages, ...busywork("last", 2, 5)];
const asResult = (text: string): Message[] => around(round("1", "read", {}, text));
/** Each speaker's text is read in its own way. */
const everywhere = (text: string): Message[] =>
  around([...round("1", "run", { command: text }, text, text), assistant(text), user(text)]);

/** About 100,000 tokens at a scale of 1. */
export const USUAL: Record<string, Input> = {
  "many messages": (scale) => runOf("coding", 250 * scale),
  "one huge line": (scale) => {
    const texts = new Texts(new Dice(1));
    return asResult(many(10_000 * scale, () => `${texts.id()} ${texts.words(3, 7)};`).join(" "));
  },
  Chinese: (scale) => runOf("chinese", 370 * scale),
};

const RUN_CHARS = 10_000;
const RUNS = {
  spaces: " ",
  "line breaks": "\n",
  digits: "7",
  letters: "a",
  "opening brackets": "[",
  "nested objects": '{"a":',
  quotes: '"',
  backticks: "`",
  "opening fences": "```sh\n",
  "full stops": ". ",
  "escape codes": "\x1b[",
  "one Chinese character": "好",
  "joined emoji": "👩‍",
  "unclosed marks": "[cut; ",
  "quoted marks": "[cut] ",
  "rules and choices": "I chose a_1 because we must not use b_2, ",
};

export const AWKWARD: Record<string, Input> = {
  ...Object.fromEntries(
    Object.entries(RUNS).map(([name, unit]): [string, Input] => [
      `a run of ${name}`,
      (scale) => everywhere(`x${unit.repeat((RUN_CHARS * scale) / unit.length)}x`),
    ]),
  ),
  base64: (scale) => {
    const dice = new Dice(1);
    return everywhere(Buffer.from(many(RUN_CHARS * scale, () => dice.between(0, 255))).toString("base64"));
  },
  "deep JSON": (scale) => {
    const text = `${"[".repeat(RUN_CHARS * scale)}${"]".repeat(RUN_CHARS * scale)}`;
    return around(round("1", "run", text, text));
  },
  "a giant argument": (scale) => around(round("1", "write", { path: "a.txt", content: log("a", 1_000 * scale) }, "ok")),
  "a list of arguments": (scale) => around(round("1", "tag", { ids: many(3_000 * scale, (at) => `ID-${at}`) }, "ok")),
  "parallel calls": (scale) =>
    around(
      parallel(
        "1",
        many(400 * scale, (at) => ({ name: "get", input: { id: `ID-${at}` }, result: log(`r${at}`, 3) })),
      ),
    ),
  "parts of one result": (scale) =>
    asResult(many(400 * scale, (at) => ({ type: "text", text: log(`p${at}`, 3) })) as never),
  "user messages in a row": (scale) => around(many(500 * scale, (at) => user(`Never touch table_${at}, please.`))),
  "one call again and again": (scale) =>
    around(many(300 * scale, (at) => round(`${at}`, "poll", { id: "J-1" }, log("a", 3))).flat()),
  "decisions in one message": (scale) =>
    around([
      assistant(many(500 * scale, (at) => `I ruled out plan_${at} because it is slow.`).join(" ")),
      user("Go on."),
    ]),
};
