import type { Node } from "web-tree-sitter";
import type { Entry } from "../../outline.js";
import type { Grammar, Rule } from "../grammar.js";
import {
  callable,
  child,
  container,
  declarators,
  each,
  field,
  group,
  importOf,
  namesOf,
  namespace,
  prefixed,
  variable,
  whole,
  wrapper,
} from "../rules.js";
import type { Walker } from "../walker.js";

const FUNCTIONS = ["arrow_function", "function_expression", "generator_function"];
const CASTS = ["as_expression", "satisfies_expression"];
const PATTERN_NAMES = ["identifier", "shorthand_property_identifier_pattern"];
const EXPORT_TARGET = /^(?:module\.)?exports\b|\.prototype\b/;

function boundNames(node: Node, walker: Walker): string[] {
  const target = ["name", "property", "key", "left"].reduce<Node | null>(
    (found, name) => found ?? node.childForFieldName(name),
    null,
  );
  if (!target) return [];
  if (target.type.endsWith("_pattern")) return target.descendantsOfType(PATTERN_NAMES).map((it) => walker.text(it));
  return [walker.line(target.type === "member_expression" ? (target.lastNamedChild ?? target) : target)];
}

function unwrapped(value: Node): Node {
  let inner = value;
  while ((CASTS.includes(inner.type) || inner.type === "parenthesized_expression") && inner.firstNamedChild) {
    inner = inner.firstNamedChild;
  }
  return inner;
}

/** A name bound to a value, which in JavaScript is often a function, a class or an object of methods. */
function binding(valueField: string): Rule {
  const plain = variable(field(valueField), boundNames);
  return (node, walker) => {
    const value = node.childForFieldName(valueField);
    if (!value) return plain(node, walker);
    const inner = unwrapped(value);
    if (isRequire(inner, walker)) importOf((call) => call.lastNamedChild?.firstNamedChild)(inner, walker);
    const cast = CASTS.includes(value.type) && value.child(1) ? castOf(value, walker) : "";
    const defined = definitionIn(inner, walker);
    if (defined) {
      const [entry] = prefixed(walker.line(node, value), [defined]);
      const names = boundNames(node, walker);
      return [{ ...entry, names: names.length > 0 ? names : entry.names, signature: entry.signature + cast }];
    }
    const [entry] = plain(node, walker);
    return [entry.signature.endsWith(cast) ? entry : { ...entry, signature: entry.signature + cast }];
  };
}

const isRequire = (node: Node, walker: Walker): boolean => walker.source.startsWith("require(", node.startIndex);

function castOf(value: Node, walker: Walker): string {
  const [, keyword, type] = value.children.filter((it) => !it.isExtra);
  return type ? ` ${keyword.type} ${walker.line(type)}` : "";
}

function definitionIn(value: Node, walker: Walker): Entry | undefined {
  if (FUNCTIONS.includes(value.type) || value.type === "class") return walker.read(value)[0];
  if (value.type !== "object") return undefined;
  const methods = walker.readAll(value.namedChildren).filter(({ kind }) => kind === "function");
  return methods.length > 0 ? { kind: "container", names: [], signature: "{…}", children: methods } : undefined;
}

const readValue = binding("value");
const readAssignment = binding("right");
const readExported = wrapper(field("declaration"));

const exportStatement: Rule = (node, walker) => {
  if (node.childForFieldName("declaration")) return readExported(node, walker);
  if (node.childForFieldName("value")) return readValue(node, walker);
  importOf(field("source"))(node, walker);
  const exported = node.descendantsOfType(["export_specifier", "namespace_export"]);
  return whole(() => exported.map((it) => walker.text(it.lastNamedChild ?? it)))(node, walker);
};

/** Of all statements, only namespaces, CommonJS exports and functions that are called at once declare anything. */
const expressionStatement: Rule = (node, walker) => {
  const inner = unwrapped(node.firstNamedChild ?? node);
  if (inner.type === "internal_module") return walker.read(inner);
  if (inner.type === "call_expression") {
    const callee = unwrapped(inner.childForFieldName("function") ?? inner);
    const body = FUNCTIONS.includes(callee.type) ? callee.childForFieldName("body") : null;
    return walker.readAll(body?.namedChildren ?? []).filter(({ kind }) => kind !== "value");
  }
  if (inner.type !== "assignment_expression") return [];
  const entries = readAssignment(inner, walker);
  const target = walker.text(inner.childForFieldName("left") ?? inner);
  if (target === "module.exports" && inner.lastNamedChild?.type === "object" && !entries[0].children) {
    const keys = inner.lastNamedChild.namedChildren.flatMap((it) =>
      it.type === "shorthand_property_identifier" ? [walker.text(it)] : boundNames(it, walker),
    );
    return [{ kind: "value", names: keys, signature: `module.exports = { ${keys.join(", ")} }` }];
  }
  return entries[0].kind !== "value" || EXPORT_TARGET.test(target) ? entries : [];
};

const readGlobal = namespace(child("statement_block"), () => []);
const readDeclared = wrapper((node) => node.firstNamedChild);
const readMethod = callable(field("body"), (node, walker) =>
  namesOf(node, walker).filter((it) => it !== "constructor"),
);

/** Without a semicolon before it, the parser takes an overload that starts with `<T>` for the line above's arguments. */
function endLinesBeforeOverloads(source: string): string {
  if (!/^[ \t]+</m.test(source)) return source;
  const lines = source.split("\n");
  let previous = 0;
  for (const [at, line] of lines.entries()) {
    const code = line.trim();
    if (code === "" || /^(?:\/[/*]|\*)/.test(code)) continue;
    if (/^<(?:[A-Z_]|const |$)/.test(code) && /(?:[\w\])}"']|[^=]>)$/.test(lines[previous].slice(-2)))
      lines[previous] += ";";
    previous = at;
  }
  return lines.join("\n");
}

const shared = {
  commentMark: "//",
  lambdas: [...FUNCTIONS, "method_definition"],
  lineSeparated: ["property_signature", "method_signature", "call_signature", "construct_signature", "index_signature"],
  repair: { close: "}", host: "class _ {" },
  rules: {
    ...each(
      `function_declaration generator_function_declaration function_signature ${FUNCTIONS.join(" ")}`,
      callable(),
    ),
    ...each("method_definition method_signature abstract_method_signature", readMethod),
    ...each("class class_declaration abstract_class_declaration interface_declaration", container()),
    ...each("internal_module module", namespace()),
    ...each("type_alias_declaration enum_declaration property_signature index_signature", whole()),
    ...each("call_signature construct_signature", whole()),
    ...each("lexical_declaration variable_declaration", declarators("variable_declarator")),
    ...each("public_field_definition field_definition pair", readValue),
    variable_declarator: (node, walker) => {
      const entries = readValue(node, walker);
      return isRequire(node.childForFieldName("value") ?? node, walker) ? [] : entries;
    },
    ambient_declaration: (node, walker) =>
      (node.firstNamedChild?.type === "statement_block" ? readGlobal : readDeclared)(node, walker),
    export_statement: exportStatement,
    expression_statement: expressionStatement,
    import_statement: importOf(field("source")),
    ERROR: group,
  },
} satisfies Partial<Grammar>;

export const typescript: Grammar = {
  ...shared,
  parser: "typescript",
  mend: endLinesBeforeOverloads,
  extensions: [".ts", ".mts", ".cts"],
  telltale:
    /^(?:import .* from ["']|export (?:default|const|class|type|interface|async|function) |(?:async )?function |(?:class|interface) \w.*\{$)/m,
};
export const tsx: Grammar = { ...shared, parser: "tsx", extensions: [".tsx"] };
export const javascript: Grammar = { ...shared, parser: "javascript", extensions: [".js", ".jsx", ".mjs", ".cjs"] };
