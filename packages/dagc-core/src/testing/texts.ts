import type { Dice } from "./dice.js";

const WORDS = `account archive batch buffer cache cart channel client config cursor draft export filter gateway header
  import index invoice ledger loader member meter order parser payment policy queue quota record refund report router
  schema sensor session shard signal socket stream ticket token upload vendor wallet window worker`.split(/\s+/);
const HANZI =
  "北京 上海 酒店 景点 餐馆 门票 地铁 评分 人均 消费 附近 推荐 营业 时间 电话 地址 博物馆 公园 早餐 停车".split(" ");
const REMARKS = [
  "ok",
  "slow, retried",
  "done 👩‍👩‍👧",
  'got "a\\b" [1, 2]',
  "<|endoftext|>",
  "已发货",
  "skipped; see above",
];

/** Made-up text of the kinds that agents read and write. Later text comes back to earlier values, as real runs do. */
export class Texts {
  readonly #dice: Dice;
  readonly #values: string[] = [];

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  word = (): string => this.#dice.pick(WORDS);
  words = (least: number, most: number): string => this.#dice.several(least, most, this.word).join(" ");
  name = (): string => `${this.word()}_${this.word()}`;
  path = (): string => this.#noted(`src/${this.word()}/${this.name()}.ts`);
  id = (): string => this.#noted(`${this.word().slice(0, 3).toUpperCase()}-${this.#dice.between(10_000, 99_999)}`);
  hanzi = (): string => `${this.#dice.several(4, 12, () => this.#dice.pick(HANZI)).join("")}。`;

  /** A value that came up before: mostly a recent one. */
  known(): string {
    const values = this.#dice.oneIn(4) ? this.#values : this.#values.slice(-30);
    return values.length > 0 ? this.#dice.pick(values) : this.id();
  }

  code(): string {
    const line = () => `  const ${this.name()} = ${this.word()}.${this.name()}(${this.#dice.between(0, 999)});`;
    const body = () => [`export function ${this.name()}() {`, ...this.#dice.several(2, 9, line), "}", ""];
    return this.#dice.several(1, 8, body).flat().join("\n");
  }

  listing(): string {
    return this.code().replace(/^/gm, this.#numbering());
  }

  hits(): string {
    const inFile = (path: string) => this.#dice.several(1, 5, (at) => `${path}:${7 * at + 3}:  ${this.words(3, 6)}`);
    return this.#dice.several(1, 6, () => inFile(this.path()).join("\n")).join("\n");
  }

  log(): string {
    const line = () => `${this.id()} ${this.words(2, 7)}: ${this.#dice.pick(REMARKS)}`;
    const lines = this.#dice.several(1, 50, line);
    const coloured = this.#dice.oneIn(6) ? lines.map((text) => `\x1b[32mPASS\x1b[0m ${text}`) : lines;
    return coloured.join(this.#dice.oneIn(8) ? "\r\n" : "\n") + this.#dice.pick(["", "\n"]);
  }

  failure(): string {
    const frame = () => `    at ${this.name()} (${this.path()}:${this.#dice.between(1, 400)})`;
    return [`Error: ${this.words(3, 6)} failed for ${this.known()}`, ...this.#dice.several(2, 12, frame)].join("\n");
  }

  json(text: () => string = () => this.words(1, 4)): string {
    const row = () => ({ id: this.id(), amount: this.#dice.between(100, 99_999) / 100, note: text(), paid: true });
    const value = { owner: this.id(), address: { city: text() }, rows: this.#dice.several(0, 20, row) };
    return JSON.stringify(value, null, this.#dice.pick([0, 0, 2]));
  }

  page(): string {
    const paragraph = () => this.#dice.several(1, 12, () => this.sentence()).join(" ");
    return this.#dice.several(1, 4, paragraph).join(this.#dice.pick(["\n\n", `\n\`\`\`ts\n${this.code()}\`\`\`\n`]));
  }

  sentence = (): string => `The ${this.words(1, 3)} sits next to the ${this.words(2, 6)}.`;

  judgment(): string {
    return this.#dice.pick([
      () => `I decided to use ${this.known()} because the ${this.words(2, 3)} is smaller.`,
      () => `The root cause is the ${this.word()} in ${this.known()}.`,
      () => `I ruled out ${this.name()} because it needs a ${this.words(2, 3)}.`,
      () => `Shall I go on with ${this.known()}?`,
    ])();
  }

  request(): string {
    return this.#dice.pick([
      () => `Never touch ${this.path()}, please.`,
      () => `What about ${this.known()}? I need it for the ${this.words(1, 3)}.`,
      () => `Actually, my number is ${this.id()}, not ${this.known()}.`,
      () => "Yes, go ahead.",
    ])();
  }

  #noted(value: string): string {
    this.#values.push(value);
    return value;
  }

  #numbering(): () => string {
    let line = 0;
    return () => `${String(++line).padStart(6)}\t`;
  }
}
