import type { Grammar, Rule } from "../grammar.js";
import { callable, child, container, each, field, group, importOf, namespace, variable, whole } from "../rules.js";

const useDeclaration: Rule = (node, walker) => {
  const path = node.childForFieldName("argument");
  if (path) walker.imports.push(walker.line(path).split(/::[{*]| as /)[0]);
  if (node.firstNamedChild?.type !== "visibility_modifier") return [];
  return whole(() => walker.line(path ?? node).match(/\b\w+(?=\s*(?:[,}]|$))/g) ?? [])(node, walker);
};

const readModule = namespace();
const readImpl = container(field("body"), (node, walker) => [
  walker.line(node.childForFieldName("type") ?? node).split("<")[0],
]);

export const rust: Grammar = {
  parser: "rust",
  extensions: [".rs"],
  telltale: /^(?:use \w+::|(?:pub )?fn \w|impl[ <])/m,
  commentMark: "//",
  lambdas: ["closure_expression"],
  repair: { close: "}", host: "impl T {" },
  rules: {
    ...each("function_item function_signature_item", callable()),
    ...each("struct_item union_item", container(child("field_declaration_list"))),
    ...each("type_item associated_type field_declaration enum_variant", whole()),
    ...each("const_item static_item", variable()),
    ...each("trait_item enum_item", container()),
    foreign_mod_item: namespace(),
    impl_item: readImpl,
    mod_item: (node, walker) => {
      if (!node.childForFieldName("body")) importOf(field("name"))(node, walker);
      return readModule(node, walker);
    },
    macro_definition: callable((node) => node.childForFieldName("name")?.nextSibling),
    use_declaration: useDeclaration,
    ERROR: group,
  },
};
