import { type CallContext, Module } from "../host/module.js";
import { types } from "../host/types.js";
import { ITEM_SIZE } from "../limits.js";
import { asList, mismatch, toText, weigh } from "./json-values.js";

const { any, array, string } = types;

function join(parts: readonly string[], separator: string, spend: CallContext["spend"]): string {
  spend(parts.reduce((size, part) => size + part.length + separator.length + ITEM_SIZE, 0));
  return parts.join(separator);
}

function split(value: string, separator: string, spend: CallContext["spend"]): string[] {
  if (separator === "") throw mismatch("some text to look for", separator);
  spend(value.length + separator.length);
  for (let at = value.indexOf(separator); at >= 0; at = value.indexOf(separator, at + separator.length))
    spend(ITEM_SIZE);
  return value.split(separator);
}

export const text: Module = new Module({ name: "text", description: "Strings." })
  .register({
    name: "to_text",
    description: "A string as it is, anything else as JSON.",
    parameters: { value: any },
    returns: string,
    run: ({ value }, context) => toText(value, context),
  })
  .register({
    name: "to_texts",
    description: "Each item of an array as text.",
    parameters: { items: any },
    returns: array(string),
    run: ({ items }, context) => weigh(asList(items), context.spend).map((item) => toText(item, context)),
  })
  .register({
    name: "join",
    description: "Puts the separator between the items.",
    parameters: { items: array(string), separator: string },
    returns: string,
    run: ({ items, separator }, { spend }) => join(items, separator, spend),
  })
  .register({
    name: "split",
    description: "Cuts at each separator.",
    parameters: { value: string, separator: string },
    returns: array(string),
    run: ({ value, separator }, { spend }) => split(value, separator, spend),
  })
  .register({
    name: "replace",
    description: "Replaces every match of plain text.",
    parameters: { value: string, search: string, replacement: string },
    returns: string,
    run: ({ value, search, replacement }, { spend }) => join(split(value, search, spend), replacement, spend),
  })
  .register({
    name: "grep",
    description: "The lines that contain plain text.",
    parameters: { value: string, search: string },
    returns: array(string),
    run: ({ value, search }, { spend }) =>
      split(value, "\n", spend)
        .filter((line) => line.includes(search))
        .map((line) => (line.endsWith("\r") ? line.slice(0, -1) : line)),
  })
  .register({
    name: "trim",
    description: "Without white space at the ends.",
    parameters: { value: string },
    returns: string,
    run: ({ value }, { spend }) => weigh(value, spend).trim(),
  });
