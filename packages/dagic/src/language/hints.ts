import { distance } from "fastest-levenshtein";
import { listSome } from "../excerpt.js";
import { type HostFunction, signatureOf } from "../host/module.js";
import type { Registry } from "../host/registry.js";
import { accepts, type Type, typeName, types } from "../host/types.js";

/** How many functions a hint offers. */
const CHOICES = 6;
/** A name further than this many edits from another is a different word, not a slip. */
const MAX_EDITS = 2;
/** Comparing names takes the product of their lengths, so absurd ones get no suggestion. */
const MAX_COMPARED_LENGTH = 64;

export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > MAX_COMPARED_LENGTH) return undefined;
  let nearest: string | undefined;
  let edits = Math.min(MAX_EDITS + 1, name.length);
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - name.length) >= edits) continue;
    const found = distance(name, candidate);
    if (found < edits) [nearest, edits] = [candidate, found];
  }
  return nearest;
}

function namesWhere(registry: Registry, test: (fn: HostFunction) => boolean): string[] {
  return [...registry.values()].filter(test).map(({ name }) => name);
}

export function unknownFunctionHint(name: string, registry: Registry): string {
  const nearest = registry.get(nearestName(name, registry.keys()) ?? "");
  if (nearest) return `Did you mean ${signatureOf(nearest)}?`;
  return `The functions are: ${listSome([...registry.keys()], 10 * CHOICES) || "none"}.`;
}

/** Names the terminals that take a value of this type, or else all of them. */
export function terminalHint(registry: Registry, type?: Type): string {
  const terminals = [...registry.values()].filter(({ returns }) => returns === types.none);
  if (terminals.length === 0) return "The host has registered no function that returns none.";
  const fitting = terminals.filter(({ parameters }) => type && parameters.some((it) => accepts(it.type, type)));
  const offered = (fitting.length > 0 ? fitting : terminals).slice(0, CHOICES);
  return `Pass the result on to a terminal: ${offered.map(signatureOf).join(", ")}.`;
}

export function conversionHint(expected: Type, actual: Type, registry: Registry): string {
  if (accepts(expected, types.array(actual))) return "Put it in an array: [value].";
  const gives = (fn: HostFunction): boolean => accepts(expected, fn.returns);
  const takes = ({ parameters }: HostFunction): boolean =>
    parameters.length === 1 && parameters.every(({ type }) => accepts(type, actual));
  const converters = namesWhere(registry, (fn) => gives(fn) && takes(fn));
  if (converters.length > 0) return `Convert it with: ${listSome(converters, CHOICES)}.`;
  const producers = namesWhere(registry, gives);
  const sources = producers.length > 0 ? `, such as a result of: ${listSome(producers, CHOICES)}` : "";
  return `Pass a value of type ${typeName(expected)}${sources}.`;
}
