import type { Grammar, Rule } from "../grammar.js";
import {
  callable,
  child,
  container,
  declarators,
  each,
  group,
  importOf,
  label,
  namespace,
  variable,
  whole,
  wrapper,
} from "../rules.js";

const readProperty = callable(child("accessor_list", "arrow_expression_clause"));
const readAccessor = callable();

/** `int Count { get; private set; }`, whatever the accessors' bodies are. */
const property: Rule = (node, walker) => {
  const [entry] = readProperty(node, walker);
  const accessors = child("accessor_list")(node)?.namedChildren.filter((it) => it.type === "accessor_declaration");
  const list = accessors?.map((it) => readAccessor(it, walker)[0].signature) ?? ["get"];
  return [{ ...entry, kind: "value", signature: `${entry.signature} { ${list.join("; ")}; }` }];
};

export const csharp: Grammar = {
  parser: "c-sharp",
  extensions: [".cs"],
  telltale: /^using System\b/m,
  commentMark: "//",
  lambdas: ["lambda_expression", "anonymous_method_expression"],
  repair: { close: "}", host: "class X {" },
  rules: {
    ...each("class_declaration interface_declaration struct_declaration record_declaration", container()),
    ...each("method_declaration destructor_declaration operator_declaration local_function_statement", callable()),
    conversion_operator_declaration: callable(),
    constructor_declaration: callable(child("constructor_initializer", "block", "arrow_expression_clause")),
    ...each("property_declaration indexer_declaration event_declaration", property),
    ...each("field_declaration event_field_declaration", wrapper(child("variable_declaration"))),
    variable_declaration: declarators("variable_declarator"),
    variable_declarator: variable((node) => (node.namedChildCount > 1 ? node.lastNamedChild : null)),
    ...each("enum_declaration delegate_declaration", whole()),
    ...each("preproc_if preproc_else preproc_elif ERROR", group),
    global_statement: (node, walker) => walker.read(node.firstNamedChild),
    namespace_declaration: namespace(),
    file_scoped_namespace_declaration: label,
    using_directive: importOf((node) => node.lastNamedChild),
  },
};
