import type { Grammar, Rule } from "../grammar.js";
import {
  callable,
  child,
  container,
  each,
  field,
  group,
  importOf,
  label,
  prefixed,
  variable,
  whole,
} from "../rules.js";

/** `type`, `const` and `var` each take one spec or a bracketed group of them. */
const specs: Rule = (node, walker) => prefixed(node.child(0)?.type ?? "", group(node, walker));

const readStruct = container((node) => child("field_declaration_list")(node.childForFieldName("type") ?? node));

const typeSpec: Rule = (node, walker) => {
  const type = node.childForFieldName("type");
  if (type?.type === "struct_type") return readStruct(node, walker);
  if (type?.type !== "interface_type") return whole()(node, walker);
  const [header] = container(() => type.child(1))(node, walker);
  return [{ ...header, children: group(type, walker) }];
};

export const go: Grammar = {
  parser: "go",
  extensions: [".go"],
  telltale: /^(?:package \w+$|func [\w(])/m,
  commentMark: "//",
  lambdas: ["func_literal"],
  lineSeparated: ["field_declaration", "method_elem"],
  repair: { close: "}" },
  rules: {
    ...each("function_declaration method_declaration", callable()),
    ...each("type_declaration const_declaration var_declaration", specs),
    ...each("const_spec var_spec", variable()),
    ...each("import_declaration import_spec_list var_spec_list ERROR", group),
    ...each("package_clause type_elem", label),
    type_spec: typeSpec,
    type_alias: whole(),
    method_elem: callable(),
    // A tag is for encoders, and often longer than the field.
    field_declaration: (node, walker) => [
      { kind: "field", names: [], signature: walker.line(node, node.childForFieldName("tag")) },
    ],
    import_spec: importOf(field("path")),
  },
};
