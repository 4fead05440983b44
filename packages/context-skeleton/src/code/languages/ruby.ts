import type { Node } from "web-tree-sitter";
import type { Grammar, Rule } from "../grammar.js";
import { callable, each, field, group, importOf, label, prefixed, variable } from "../rules.js";

const DECLARING_CALL = /^(?:attr_\w+|include|extend|prepend|alias_method|has_\w+|belongs_to|private|protected|public)$/;
const VISIBILITY = /^(?:private|protected|public|module_function)$/;

/** Ruby has no mark that opens a body: the header ends with the last of its parts. */
function afterHeader(node: Node): Node | null | undefined {
  const parts = ["parameters", "superclass", "name", "value"].map((name) => node.childForFieldName(name));
  return parts.find(Boolean)?.nextSibling;
}

const readHeader = callable(afterHeader);

/** The comment above the first member stands outside the body. */
const classOrModule: Rule = (node, walker) => {
  const members = node.namedChildren.flatMap((it) =>
    it.type === "body_statement" ? it.namedChildren : it.type === "comment" ? [it] : [],
  );
  return [{ ...readHeader(node, walker)[0], kind: "container", children: walker.readAll(members) }];
};

const call: Rule = (node, walker) => {
  if (node.childForFieldName("receiver")) return [];
  const method = walker.text(node.childForFieldName("method") ?? node);
  const argument = node.childForFieldName("arguments")?.firstNamedChild;
  if (method.startsWith("require")) return importOf(() => argument)(node, walker);
  if (argument?.type.endsWith("method")) return prefixed(method, walker.read(argument));
  if (!DECLARING_CALL.test(method)) return [];
  const lambda = node.descendantsOfType(["lambda", "block", "do_block"])[0];
  return [{ kind: "field", names: [], signature: walker.line(node, lambda) + (lambda ? " …" : "") }];
};

export const ruby: Grammar = {
  parser: "ruby",
  extensions: [".rb", ".rake"],
  telltale: /^(?:#!.*ruby|require(?:_relative)? ["'])/m,
  commentMark: "#",
  lambdas: ["lambda", "block", "do_block"],
  repair: { close: "end", host: "class X" },
  rules: {
    ...each("method singleton_method", readHeader),
    ...each("class module singleton_class", classOrModule),
    ...each("if unless then else elsif begin ERROR", group),
    assignment: (node, walker) => {
      const target = node.childForFieldName("left");
      return target?.type === "constant" ? variable(field("right"), () => [walker.text(target)])(node, walker) : [];
    },
    identifier: (node, walker) => (VISIBILITY.test(walker.text(node)) ? label(node, walker) : []),
    alias: label,
    call,
  },
};
