import { DagcError, type ErrorCode } from "./errors.js";

/** A test for a value, and what to call the values that pass it. */
export type Rule = readonly [test: (value: unknown) => boolean, expected: string];

const numberThat =
  (test: (value: number) => boolean) =>
  (value: unknown): boolean =>
    typeof value === "number" && test(value);

/** The rules that many options share. */
export const EXPECT = {
  /** For an option that is checked where it is used. */
  anything: [() => true, "anything"],
  boolean: [(value) => typeof value === "boolean", "true or false"],
  string: [(value) => typeof value === "string", "a string"],
  name: [(value) => typeof value === "string" && value !== "", "a non-empty string"],
  function: [(value) => typeof value === "function", "a function"],
  list: [Array.isArray, "a list"],
  share: [numberThat((value) => value >= 0 && value <= 1), "a share from 0 to 1"],
  positive: [numberThat((value) => value > 0 && value < Infinity), "a number above 0"],
  amount: [numberThat((value) => value >= 0 && value < Infinity), "a number, 0 or more"],
  /** An amount, or `Infinity` for none. */
  limit: [numberThat((value) => value >= 0), "a number, 0 or more"],
  count: [numberThat((value) => Number.isInteger(value) && value >= 1), "a whole number, 1 or more"],
  whole: [numberThat((value) => Number.isInteger(value) && value >= 0), "a whole number, 0 or more"],
  /** An object that is known by one of its methods. */
  having: (method: string, expected: string): Rule => [
    (value) => typeof Object(value)[method] === "function",
    expected,
  ],
} satisfies Record<string, Rule | ((...words: string[]) => Rule)>;

const LONGEST_SHOWN = 60;

/** Errors end up in logs, and a misplaced URL, client or list of messages may hold a secret. */
function shown(value: unknown): string {
  if (typeof value === "string") return value.includes("://") ? "a URL" : JSON.stringify(value.slice(0, LONGEST_SHOWN));
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a promise";
  if (typeof value !== "object" || value === null) return String(value);
  if (!Array.isArray(value)) return "an object";
  const items = value.slice(0, LONGEST_SHOWN).map((item) => (Array.isArray(item) ? "a list" : shown(item)));
  return items.join().length > LONGEST_SHOWN ? "a list" : `[${items}]`;
}

/** Gives back a value that passes the rule. */
export function check<Value>(
  name: string,
  value: Value,
  [test, expected]: Rule,
  code: ErrorCode = "INVALID_INPUT",
): Value {
  if (test(value)) return value;
  throw new DagcError(code, `${name} must be ${expected}, not ${shown(value)}`);
}

const OPTIONS: Rule = [(value) => typeof value === "object" && value !== null && !Array.isArray(value), "an object"];

/** Gives back options that pass their rules. It refuses a misspelt one, since ignoring it would silently lift a limit. */
export function checkOptions<Options extends object>(options: Options, rules: Record<string, Rule>): Options {
  for (const [name, value] of Object.entries(check("options", options, OPTIONS, "INVALID_OPTION"))) {
    if (value === undefined) continue;
    if (!Object.hasOwn(rules, name)) {
      throw new DagcError("INVALID_OPTION", `unknown option "${name}"; known are ${Object.keys(rules).join(", ")}`);
    }
    check(name, value, rules[name], "INVALID_OPTION");
  }
  return options;
}

/** Refuses options for making an object when the caller has passed that object, as the option `name`, ready made. */
export function refuseOptionsBeside(name: string, options: object): void {
  const [ignored] = Object.entries(options).find(([, value]) => value !== undefined) ?? [];
  if (ignored) throw new DagcError("INVALID_OPTION", `${ignored} has no effect beside ${name}: set it on the ${name}`);
}
