import type { Grammar } from "../grammar.js";
import { callable, child, container, declarators, each, group, importOf, label, namesOf, variable } from "../rules.js";

export const java: Grammar = {
  parser: "java",
  extensions: [".java"],
  telltale: /^(?:package [\w.]+;|import java)/m,
  commentMark: "//",
  lambdas: ["lambda_expression", "class_body"],
  repair: { close: "}", host: "class X {" },
  rules: {
    ...each("class_declaration interface_declaration enum_declaration record_declaration", container()),
    annotation_type_declaration: container(),
    ...each("method_declaration constructor_declaration compact_constructor_declaration", callable()),
    annotation_type_element_declaration: callable(),
    ...each("field_declaration constant_declaration", declarators("variable_declarator")),
    variable_declarator: variable(),
    enum_constant: (node, walker) => [{ kind: "field", names: [], signature: namesOf(node, walker).join("") }],
    ...each("enum_body_declarations ERROR", group),
    package_declaration: label,
    import_declaration: importOf(child("scoped_identifier")),
  },
};
