import type { Node } from "web-tree-sitter";
import type { Grammar, Rule } from "../grammar.js";
import {
  callable,
  child,
  container,
  each,
  field,
  group,
  importOf,
  namespace,
  prefixed,
  variable,
  whole,
  wrapper,
} from "../rules.js";
import type { Walker } from "../walker.js";

/** A declarator and those inside it, down to the name: `*f(int)`, `f(int)`, `f`. */
function declaratorChain(outer: Node): Node[] {
  const chain = [outer];
  for (let at = outer; at.type.endsWith("declarator"); ) {
    const inner = at.childForFieldName("declarator") ?? at.lastNamedChild;
    if (!inner) break;
    chain.push(inner);
    at = inner;
  }
  return chain;
}

const chainsOf = (node: Node): Node[][] => node.childrenForFieldName("declarator").map(declaratorChain);

function declaredNames(node: Node, walker: Walker): string[] {
  return chainsOf(node).map((chain) => walker.line(chain[chain.length - 1]));
}

const readVariable = variable(
  (node) => node.childForFieldName("default_value") ?? child("init_declarator")(node)?.childForFieldName("value"),
  declaredNames,
);

/** A variable, a field, a prototype or a typedef, whose type may be a struct that is defined on the spot. */
const declaration: Rule = (node, walker) => {
  const type = node.childForFieldName("type");
  if (type?.childForFieldName("body")) {
    const names = declaredNames(node, walker);
    return prefixed(walker.line(node, type), walker.read(type)).map((entry) => ({
      ...entry,
      names: [...new Set([...entry.names, ...names])],
      signature:
        names.length > 0 ? `${entry.signature}${entry.children ? " {…}" : ""} ${names.join(", ")}` : entry.signature,
    }));
  }
  const isFunction = chainsOf(node)[0]?.at(-2)?.type === "function_declarator";
  return (isFunction ? callable(() => null, declaredNames) : readVariable)(node, walker);
};

const readFunction = callable(child("field_initializer_list", "compound_statement", "try_statement"), declaredNames);

/** Macros that hide from the parser that a block is a class or a namespace. */
function withoutMacros(source: string): string {
  return source
    .replace(/\b(class|struct) +(?:[A-Z][A-Z\d]*_[A-Z\d_]+(?:\([^()\n]*\))? +){1,3}(?=\w+(?: final)?\s*[:{])/g, "$1 ")
    .replace(/\b(namespace \w+) +[A-Z_]+\(\w*\)/g, "$1")
    .replace(
      /^[ \t]*(?:Q_OBJECT|(?=[A-Z\d_]+$)\w*(?:BEGIN|END)_(?:NAMESPACE|DECLS)\w*|[A-Z]\w*_NAMESPACE_(?:BEGIN|END))$/gm,
      "",
    );
}

const shared = {
  // C is read as C++, whose grammar is built on C's.
  parser: "cpp",
  commentMark: "//",
  lambdas: ["lambda_expression"],
  mend: withoutMacros,
  repair: { close: "};", host: "class X {" },
  rules: {
    function_definition: readFunction,
    ...each("declaration field_declaration type_definition", declaration),
    ...each("class_specifier struct_specifier union_specifier", container()),
    ...each("enum_specifier alias_declaration concept_definition", whole()),
    ...each("preproc_if preproc_ifdef preproc_else preproc_elif preproc_elifdef", group),
    ...each("linkage_specification declaration_list labeled_statement ERROR", group),
    namespace_definition: namespace(),
    template_declaration: wrapper((node) => node.lastNamedChild),
    preproc_def: variable(),
    preproc_function_def: callable(field("value")),
    access_specifier: (node, walker) => [{ kind: "field", names: [], signature: `${walker.text(node)}:` }],
    preproc_include: importOf(field("path")),
  },
} satisfies Partial<Grammar>;

export const c: Grammar = { ...shared, extensions: [".c", ".h"] };
export const cpp: Grammar = {
  ...shared,
  extensions: [".cc", ".cpp", ".cxx", ".hh", ".hpp", ".hxx"],
  telltale: /^#include [<"]/m,
};
