import type { Json } from "../host/types.js";
import { isList, isObject, type JsonObject } from "../modules/json-values.js";

/** Keywords that a model must know to write a valid value, but that a type cannot say. */
const NOTED = [
  "format",
  "pattern",
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "default",
];

/** Writes a JSON Schema as a TypeScript type, which models read well and which takes fewer tokens. */
export function summarizeSchema(root: JsonObject): string {
  const definitions = new Map<string, string>();
  const nameOf = (reference: string): string => reference.split("/").slice(1).at(-1) ?? "Root";

  function summarize(schema: Json | undefined): string {
    if (!isObject(schema)) return "any";
    const notes = NOTED.filter((key) => isNoteworthy(schema, key)).map(
      (key) => `${key} ${JSON.stringify(schema[key])}`,
    );
    if (typeof schema.description === "string") notes.unshift(schema.description);
    return notes.length > 0 ? `${typeOf(schema)} /* ${notes.join(", ")} */` : typeOf(schema);
  }

  function typeOf(schema: JsonObject): string {
    const { $ref, anyOf, oneOf, allOf, type, items, prefixItems } = schema;
    if (typeof $ref === "string") return refer($ref);
    if (schema.const !== undefined) return JSON.stringify(schema.const);
    if (isList(schema.enum)) return schema.enum.map((value) => JSON.stringify(value)).join("|");
    if (isList(type)) return type.map((one) => typeOf({ ...schema, type: one })).join("|");
    if (schema.properties) return objectOf(schema);
    const choices = anyOf ?? oneOf;
    if (isList(choices)) return choices.map(summarize).join("|");
    if (isList(allOf)) return allOf.map(summarize).join(" & ");
    if (type === "object") return objectOf(schema);
    if (type !== "array") return typeof type === "string" ? type : "any";
    const tuple = prefixItems ?? items;
    return isList(tuple) ? `[${tuple.map(summarize).join(", ")}]` : `Array<${summarize(items)}>`;
  }

  function objectOf({ properties, required, additionalProperties }: JsonObject): string {
    const needed = new Set(isList(required) ? required : []);
    const fields = Object.entries(isObject(properties) ? properties : {}).map(
      ([key, field]) => `${key}${needed.has(key) ? "" : "?"}: ${summarize(field)}`,
    );
    if (!properties && additionalProperties !== false) fields.push(`[key]: ${summarize(additionalProperties)}`);
    return `{${fields.join(", ")}}`;
  }

  /** Each definition is written once, so that recursive and much-shared ones stay small. */
  function refer(reference: string): string {
    if (!definitions.has(reference)) {
      definitions.set(reference, "");
      let target: Json | undefined = root;
      for (const key of reference.split("/").slice(1)) target = (target as JsonObject | undefined)?.[key];
      definitions.set(reference, summarize(target));
    }
    return nameOf(reference);
  }

  const summary = summarize(root);
  return [
    definitions.has("#") ? nameOf("#") : summary,
    ...[...definitions].map(([reference, type]) => `${nameOf(reference)} = ${type}`),
  ].join(" where ");
}

/** Zod bounds every integer by the safe range, and spells out each format as a long pattern. Neither tells a model anything. */
function isNoteworthy(schema: JsonObject, key: string): boolean {
  const value = schema[key];
  if (key === "pattern" && schema.format) return false;
  return value !== undefined && !(typeof value === "number" && Math.abs(value) === Number.MAX_SAFE_INTEGER);
}
