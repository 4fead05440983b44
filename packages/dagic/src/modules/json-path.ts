import { DagcError } from "@dagc/types";
import { excerpt } from "../excerpt.js";
import type { CallContext } from "../host/module.js";
import type { Json } from "../host/types.js";
import { ITEM_SIZE } from "../limits.js";
import { isList, isObject, shapeOf } from "./json-values.js";

/** Keys and indexes, as in `orders.0.id` or `orders[0].id`. The empty path is the value itself. */
export class JsonPath {
  readonly #text: string;
  readonly #keys: readonly string[];
  readonly #spend: CallContext["spend"];

  constructor(text: string, spend: CallContext["spend"]) {
    spend(text.length * ITEM_SIZE);
    this.#text = text;
    this.#keys = text.split(/[.[\]]/).filter(Boolean);
    this.#spend = spend;
  }

  find(root: Json): Json | undefined {
    const { value, missing } = this.#follow(root);
    return missing === undefined ? value : undefined;
  }

  get(root: Json): Json {
    const { value, missing } = this.#follow(root);
    if (missing === undefined) return value;
    throw new DagcError("INVALID_INPUT", `There is no "${excerpt(missing)}" in ${shapeOf(value)}.`);
  }

  /** Some items may lack the path. If all do, it is surely misspelt, and an empty answer would mislead. */
  findInEach(items: readonly Json[]): (Json | undefined)[] {
    const found = items.map((item) => this.find(item));
    if (items.length > 0 && found.every((value) => value === undefined)) this.get(items[0]);
    return found;
  }

  #follow(root: Json): { value: Json; missing?: string } {
    this.#spend(ITEM_SIZE + this.#text.length);
    // A key such as "app.name" wins over the path of the same spelling, or nothing could reach it.
    if (isObject(root) && Object.hasOwn(root, this.#text)) return { value: root[this.#text] };
    let value = root;
    for (const key of this.#keys) {
      const child = childOf(value, key);
      if (child === undefined) return { value, missing: key };
      value = child;
    }
    return { value };
  }
}

function childOf(value: Json, key: string): Json | undefined {
  if (isList(value)) return /^-?\d+$/.test(key) ? value.at(Number(key)) : undefined;
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
