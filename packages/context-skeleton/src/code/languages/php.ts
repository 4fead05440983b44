import type { Grammar } from "../grammar.js";
import {
  callable,
  container,
  declarators,
  each,
  field,
  group,
  importOf,
  namespace,
  variable,
  whole,
} from "../rules.js";

export const php: Grammar = {
  parser: "php",
  extensions: [".php"],
  telltale: /^<\?php/m,
  commentMark: "//",
  lambdas: ["anonymous_function", "arrow_function"],
  repair: { close: "}", host: "class X {", preamble: "<?php" },
  rules: {
    ...each("function_definition method_declaration", callable()),
    ...each("class_declaration interface_declaration trait_declaration enum_declaration", container()),
    ...each("enum_case use_declaration", whole()),
    ...each("if_statement compound_statement ERROR", group),
    namespace_definition: namespace(field("body"), () => []),
    property_declaration: declarators("property_element"),
    property_element: variable(field("default_value")),
    const_declaration: declarators("const_element"),
    const_element: variable(
      (node) => node.lastNamedChild,
      (node, walker) => [walker.text(node.firstNamedChild ?? node)],
    ),
    namespace_use_declaration: importOf((node) => node.descendantsOfType("qualified_name")[0]),
  },
};
