/** A seeded source of choices. */
class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1);
  }

  /** From 0 up to 1. */
  next(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }
}

/** Each function of the test host: its name, its result and its parameters. */
const FUNCTIONS = [
  ...["add", "subtract", "multiply", "divide", "power", "modulus", "floor_divide"].map(
    (it) => `${it} float float float`,
  ),
  ...["absolute float float", "negate float float", "join string string[] string", "pack box string"],
  ...["unpack string box", "store none float", "store none float", "print none string", "table none string[][]"],
  ...["floats none float[]", "ping none"],
].map((signature) => signature.split(" "));

const TYPES = ["float", "float", "string", "box", "string[]", "float[]", "string[][]"];
const NAMES = ["x", "_", "total2", "add", "constructor", "__proto__", "toString", "null", "A_b"];
const STRINGS = [
  '""',
  '"a"',
  '"Hello, World!"',
  '"\\n\\t\\"\\\\"',
  '"\\u00e9\\/"',
  '"日本😀"',
  '"/* ; // "',
  '"\\ud83d\\ude00"',
];
const ODD_NUMBERS = "0|-0|1|-1|0.1|1e308|5e-324|inf|-Infinity|nan|1_000| 2 |.5|5.|+1E3|١٢|1__0|0x10||1e|1,5".split("|");
const BLANKS = ["", "", "", "", " ", " ", "\n", "\r\n", "\t", "\f", "/* a\n; */", "// b;\n"];
const STRAY = [..."();,[]=\"'\\/*#{}1.-\u00a0\v", "/*", '"\\q"', '"\t"', "[]", '"a"', "ping()", "x", "store", "create"];

function numberText(dice: Dice): string {
  const kind = dice.next();
  if (kind < 0.1) return dice.pick(ODD_NUMBERS);
  return kind < 0.6 ? String(dice.below(24) - 6) : String(dice.next() * 40 - 8);
}

/** The tokens of each statement of a valid program. */
function validStatements(dice: Dice): string[][] {
  const statements: string[][] = [];
  const assigned: { name: string; type: string }[] = [];
  const list = (open: string, items: string[][], close: string): string[] => [
    open,
    ...items.flatMap((item, index) => (index > 0 ? [",", ...item] : item)),
    close,
  ];

  function call(type: string, depth: number): string[] {
    const [name, , ...parameters] = dice.pick(FUNCTIONS.filter(([, result]) => result === type));
    const args = parameters.map((parameter) => expression(parameter, depth - 1));
    return [name, ...list("(", args, ")")];
  }

  function fresh(type: string, depth: number): string[] {
    if (type.endsWith("[]")) {
      // Only the outermost array may be empty, because [] is of another type than its neighbours.
      const items = Array.from({ length: 1 + dice.below(3) }, () => expression(type.slice(0, -2), depth - 1));
      return list("[", items, "]");
    }
    if (type === "box" || (depth > 0 && dice.next() < 0.6)) return call(type, depth);
    return type === "string" ? [dice.pick(STRINGS)] : ["create", "(", `"${numberText(dice)}"`, ")"];
  }

  function expression(type: string, depth: number): string[] {
    const known = assigned.filter((it) => it.type === type);
    if (known.length > 0 && dice.next() < 0.3) return [dice.pick(known).name];
    const tokens = fresh(type, depth);
    if (dice.next() < 0.75) return tokens;
    const name = `${dice.pick(NAMES)}${assigned.length || ""}`.concat(assigned.length ? "_" : "");
    assigned.push({ name, type });
    statements.push([name, "=", ...tokens, ";"]);
    return [name];
  }

  for (let count = 1 + dice.below(3); count > 0; count--) {
    const empty = [dice.pick(["table", "floats"]), "(", "[", "]", ")"];
    const terminal = dice.next() < 0.05 ? empty : call("none", 1 + dice.below(3));
    statements.push([...terminal, ";"]);
  }
  return statements;
}

/** Changes a program in one small way. Most changes make it invalid. */
function damage(statements: string[][], dice: Dice): void {
  const index = dice.below(statements.length);
  const tokens = statements[index];
  const at = dice.below(tokens.length);
  const names = tokens.flatMap((token, place) => (/^\w/.test(token) ? [place] : []));
  dice.pick([
    () => tokens.splice(at, 1),
    () => tokens.splice(at, dice.below(2), dice.pick(STRAY)),
    () => tokens.splice(dice.pick(names), 1, dice.pick(dice.pick(FUNCTIONS).slice(0, 1).concat(NAMES))),
    () => tokens.splice(dice.pick(names), 1, dice.pick(statements)[0]),
    () => tokens.splice(tokens.lastIndexOf(dice.pick([")", "]"])), 0, ",", dice.pick(['"a"', "[]", "ping()"])),
    () => tokens.splice(0, tokens[1] === "=" ? 2 : 0, ...dice.pick([[], [dice.pick(TYPES).replace(/\W/g, ""), "="]])),
    () => statements.splice(index, 1),
    () => statements.push([...tokens]),
    () => statements.push(...statements.splice(index, 1)),
  ])();
}

export function generateProgram(seed: number, { damaged }: { damaged: boolean }): string {
  const dice = new Dice(seed);
  const statements = validStatements(dice);
  if (damaged) damage(statements, dice);
  return statements
    .flat()
    .map((token) => token + dice.pick(BLANKS))
    .join("");
}

/** Each statement rests on the one before, and the result is the number of statements. */
export function chainProgram(length: number): string {
  const links = Array.from({ length: length - 1 }, (_, index) => `v${index + 1} = add(v${index}, create("1"));\n`);
  return `v0 = create("1");\n${links.join("")}store(v${length - 1});`;
}
