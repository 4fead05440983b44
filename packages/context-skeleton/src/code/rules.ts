import type { Node } from "web-tree-sitter";
import type { Entry } from "../outline.js";
import type { Rule } from "./grammar.js";
import type { Walker } from "./walker.js";

/** A value up to this long says more than it costs: a limit, a name, a short call. */
const LONGEST_VALUE = 48;

type Part = (node: Node) => Node | null | undefined;

export const field =
  (name: string): Part =>
  (node) =>
    node.childForFieldName(name);

export const child =
  (...types: string[]): Part =>
  (node) =>
    node.namedChildren.find((it) => types.includes(it.type));

/** Gives `rule` to each of the space-separated node `types`. */
export function each(types: string, rule: Rule): Record<string, Rule> {
  return Object.fromEntries(types.split(" ").map((type) => [type, rule]));
}

export function namesOf(node: Node, walker: Walker): string[] {
  return node.childrenForFieldName("name").flatMap((name) => (name.isNamed ? [walker.line(name)] : []));
}

/** A function: all that stands before its body. */
export function callable(bodyOf: Part = field("body"), names = namesOf): Rule {
  return (node, walker) => {
    const body = bodyOf(node);
    const doc = body ? walker.grammar.docstring?.(body) : undefined;
    return [{ kind: "function", names: names(node, walker), signature: walker.line(node, body), doc }];
  };
}

/** A class, interface or the like: its header, and its members, of which the values are fields. */
export function container(bodyOf: Part = field("body"), names = namesOf): Rule {
  const read = namespace(bodyOf, names);
  return (node, walker) => read(node, walker).map((entry) => ({ ...entry, children: asMembers(entry.children) }));
}

/** A container whose values are module-level names. */
export function namespace(bodyOf: Part = field("body"), names = namesOf): Rule {
  const header = callable(bodyOf, names);
  return (node, walker) => [
    { ...header(node, walker)[0], kind: "container", children: walker.readAll(bodyOf(node)?.namedChildren ?? []) },
  ];
}

function asMembers(entries: readonly Entry[] = []): Entry[] {
  return entries.map((entry) => (entry.kind === "value" ? { ...entry, kind: "field" } : entry));
}

/** A declaration that is all signature, such as a type alias. */
export function whole(names = namesOf): Rule {
  return (node, walker) => [{ kind: "value", names: names(node, walker), signature: walker.line(node) }];
}

/** A constant, variable or field, with its value only if that is short. */
export function variable(valueIn: Part = field("value"), names = namesOf): Rule {
  return (node, walker) => {
    const value = valueIn(node);
    const signature = value && !isShort(value, walker) ? `${walker.line(node, value)} ${hint(value, walker)}` : null;
    return [{ kind: "value", names: names(node, walker), signature: signature ?? walker.line(node) }];
  };
}

function isShort(value: Node, walker: Walker): boolean {
  if (value.endIndex - value.startIndex > LONGEST_VALUE || walker.text(value).includes("\n")) return false;
  return value.namedChildCount === 0 || value.descendantsOfType([...walker.grammar.lambdas]).length === 0;
}

/** What kind of thing a long value is: `new Map(…)`, `[…]`. */
function hint(value: Node, walker: Walker): string {
  const start = walker.source.slice(value.startIndex, Math.min(value.endIndex, value.startIndex + LONGEST_VALUE));
  const opening = /^(?:(?:new |await |&)?[\w$.:!]+(?:<[\w$., ]+>)?)?[([{]/.exec(start)?.[0];
  return opening ? `${opening}…${")]}"["([{".indexOf(opening.slice(-1))]}` : "…";
}

/** A node that puts words before a declaration, such as `export` or a decorator. */
export function wrapper(innerOf: Part): Rule {
  return (node, walker) => {
    const inner = innerOf(node);
    return inner ? prefixed(walker.line(node, inner), walker.read(inner)) : [];
  };
}

export function prefixed(prefix: string, entries: readonly Entry[]): Entry[] {
  return entries.map((entry) => ({ ...entry, signature: `${prefix} ${entry.signature}`.trim() }));
}

/** A statement that declares several names, each of which gets the words before the first: `const a = 1, b = 2`. */
export function declarators(type: string): Rule {
  return (node, walker) => {
    const list = node.namedChildren.filter((it) => it.type === type);
    return list.length > 0 ? prefixed(walker.line(node, list[0]), walker.readAll(list)) : [];
  };
}

/** A node that only groups declarations, such as a conditional block. */
export const group: Rule = (node, walker) => walker.readAll(node.namedChildren);

/** An import feeds the ranking, and is not shown. */
export function importOf(moduleIn: Part): Rule {
  return (node, walker) => {
    const module = moduleIn(node);
    if (module) walker.imports.push(walker.text(module).replace(/^["'<]|["'>]$/g, ""));
    return [];
  };
}

/** A line that gives context and defines nothing: `package main`, `private:`. */
export const label: Rule = (node, walker) => [{ kind: "field", names: [], signature: walker.line(node) }];
