import { DagcError } from "@dagc/types";
import { Module } from "../host/module.js";
import { type Json, types } from "../host/types.js";
import { ITEM_SIZE } from "../limits.js";
import { asNumber, compareKeys, createTest, OPERATORS, sortKey } from "./json-compare.js";
import { JsonPath } from "./json-path.js";
import { asList, isList, isObject, mismatch, parseJson, weigh } from "./json-values.js";

const { any, array, float, json: jsonType, string } = types;

/** Parsed JSON takes a few times the memory of its text. */
const PARSED_GROWTH = 4;

function toNumber(value: Json): number {
  const number = asNumber(value);
  if (number === undefined) throw mismatch("a number", value);
  return number;
}

export const json: Module = new Module({
  name: "json",
  description: 'A path is like "orders.0.id"; "" is the value itself.',
})
  .register({
    name: "parse",
    description: "Reads JSON text. Other values pass through.",
    parameters: { value: any },
    returns: jsonType,
    run: ({ value }, { spend }) => {
      if (typeof value !== "string") return weigh(value, spend);
      spend(value.length * PARSED_GROWTH);
      // Text that was read from a file may start with a byte order mark, which counts as white space.
      return parseJson(value.trimStart());
    },
  })
  .register({
    name: "object",
    description: 'object(["id"], ["A7"]) is {"id":"A7"}.',
    parameters: { keys: array(string), values: array(any) },
    returns: jsonType,
    run: ({ keys, values }, { spend }) => {
      if (keys.length !== values.length) {
        throw new DagcError("INVALID_INPUT", `Got ${keys.length} key(s), but ${values.length} value(s).`);
      }
      weigh([keys, values], spend);
      return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    },
  })
  .register({
    name: "set",
    description: "A copy with one key set.",
    parameters: { object: jsonType, key: string, value: any },
    returns: jsonType,
    run: ({ object, key, value }, { spend }) => {
      if (!isObject(object)) throw mismatch("an object", object);
      return weigh({ ...object, [key]: value }, spend);
    },
  })
  .register({
    name: "get",
    description: "The value at a path.",
    parameters: { value: jsonType, path: string },
    returns: jsonType,
    run: ({ value, path }, { spend }) => new JsonPath(path, spend).get(value),
  })
  .register({
    name: "pluck",
    description: "The value at a path in each item.",
    parameters: { items: jsonType, path: string },
    returns: jsonType,
    run: ({ items, path }, { spend }) => new JsonPath(path, spend).findInEach(asList(items)).map((it) => it ?? null),
  })
  .register({
    name: "pick",
    description: "Only these paths of an object, or of each item.",
    parameters: { value: jsonType, paths: array(string) },
    returns: jsonType,
    run: ({ value, paths }, { spend }) => {
      const items = isList(value) ? value : [value];
      spend(items.length * ITEM_SIZE);
      const columns = paths.map((path) =>
        weigh(
          new JsonPath(path, spend).findInEach(items).map((it) => it ?? null),
          spend,
        ),
      );
      const rows = items.map((_, row) => Object.fromEntries(paths.map((path, column) => [path, columns[column][row]])));
      return isList(value) ? rows : rows[0];
    },
  })
  .register({
    name: "filter",
    description: `Keeps matching items. Operators: ${OPERATORS}. Numbers may be strings: "10".`,
    parameters: { items: jsonType, path: string, operator: string, value: any },
    returns: jsonType,
    run: ({ items, path, operator, value }, context) => {
      const test = createTest(operator, value, context);
      const list = asList(items);
      const found = new JsonPath(path, context.spend).findInEach(list);
      return list.filter((_, index) => test(found[index] ?? null));
    },
  })
  .register({
    name: "sort",
    description: 'order is "asc" or "desc".',
    parameters: { items: jsonType, path: string, order: string },
    returns: jsonType,
    run: ({ items, path, order }, context) => {
      if (order !== "asc" && order !== "desc") throw mismatch('"asc" or "desc"', order);
      const list = asList(items);
      const keys = new JsonPath(path, context.spend).findInEach(list).map((value) => sortKey(value, context));
      return list
        .map((_, index) => index)
        .sort((a, b) => compareKeys(keys[a], keys[b], order === "asc" ? 1 : -1))
        .map((index) => list[index]);
    },
  })
  .register({
    name: "take",
    description: 'The first items: take(items, "5").',
    parameters: { items: jsonType, count: any },
    returns: jsonType,
    run: ({ items, count }, { spend }) => {
      const wanted = toNumber(weigh(count, spend));
      if (!Number.isInteger(wanted) || wanted < 0) throw mismatch("a whole number from 0", count);
      const taken = asList(items).slice(0, wanted);
      spend(taken.length * ITEM_SIZE);
      return taken;
    },
  })
  .register({
    name: "count",
    description: "How many items.",
    parameters: { items: any },
    returns: float,
    run: ({ items }) => asList(items).length,
  })
  .register({
    name: "sum",
    description: "Adds up an array of numbers.",
    parameters: { items: any },
    returns: float,
    run: ({ items }, { spend }) => preciseSum(weigh(asList(items), spend).map(toNumber)),
  })
  .register({
    name: "to_float",
    description: "A JSON number as a float.",
    parameters: { value: jsonType },
    returns: float,
    run: ({ value }, { spend }) => toNumber(weigh(value, spend)),
  })
  .register({
    name: "after",
    description: "Gives value once first is computed. It puts calls in order.",
    parameters: { first: any, value: any },
    returns: jsonType,
    run: ({ value }, { spend }) => weigh(value, spend),
  });

/** Carries each addition's rounding error along, so that a long column of prices adds up to its cents. */
function preciseSum(numbers: readonly number[]): number {
  let sum = 0;
  let lost = 0;
  for (const number of numbers) {
    const next = sum + number;
    lost += Math.abs(sum) >= Math.abs(number) ? sum - next + number : number - next + sum;
    sum = next;
  }
  return Number.isFinite(sum) ? sum + lost : sum;
}
