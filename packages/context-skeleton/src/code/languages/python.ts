import type { Node } from "web-tree-sitter";
import { firstSentence } from "../../summary.js";
import type { Grammar, Rule } from "../grammar.js";
import { callable, container, each, field, group, importOf, variable, whole, wrapper } from "../rules.js";
import type { Walker } from "../walker.js";

const LONGEST_COMMENT_RUN = 50;

function docstring(body: Node): string | undefined {
  let first = body.firstNamedChild;
  while (first?.type === "comment") first = first.nextNamedSibling;
  const literal = first?.type === "expression_statement" ? first.firstNamedChild : null;
  if (literal?.type !== "string") return undefined;
  return firstSentence(literal.text.replace(/^\w?["']{1,3}|["']{1,3}$/g, "").split("\n", 8));
}

const targetOf = (node: Node): Node => node.childForFieldName("left") ?? node;

function assignedNames(node: Node, walker: Walker): string[] {
  const names = targetOf(node).descendantsOfType("identifier");
  const chained = node.childForFieldName("right");
  const more = chained?.type === "assignment" ? [walker.text(targetOf(chained))] : [];
  return names.map((it) => walker.text(it)).concat(more);
}

/** In `a = b = value`, the value. */
function assignedValue(node: Node): Node | null {
  let value = node.childForFieldName("right");
  while (value?.type === "assignment") value = value.childForFieldName("right");
  return value;
}

const readWhole = whole(assignedNames);
const readVariable = variable(assignedValue, assignedNames);

const assignment: Rule = (node, walker) => {
  const target = targetOf(node);
  if (target.type === "attribute" || target.type === "subscript") return [];
  const isTypeAlias = /^(?:\w+\.)?[A-Z]\w*\[/.test(walker.text(assignedValue(node) ?? target));
  return (isTypeAlias || walker.text(target) === "__all__" ? readWhole : readVariable)(node, walker);
};

/** What a package's `__init__` imports is what the package exports. */
const importFrom: Rule = (node, walker) => {
  const module = walker.text(node.childForFieldName("module_name") ?? node);
  const imported = node.childrenForFieldName("name");
  walker.imports.push(module);
  // Each name may be a module too.
  for (const it of imported) walker.imports.push(`${module.replace(/\w$/, "$&.")}${walker.text(it).split(" ")[0]}`);
  if (!walker.fileName.startsWith("__init__.")) return [];
  return whole(() => imported.map((it) => walker.text(it.childForFieldName("alias") ?? it)))(node, walker);
};

/** The parser takes quadratic time over a run of comment lines, of which a doc needs only the first few. */
function withShortCommentRuns(source: string): string {
  let run = 0;
  const isKept = (line: string): boolean => {
    if (!/\S/.test(line)) return true;
    run = /^\s*#/.test(line) && !/["']{3}/.test(line) ? run + 1 : 0;
    return run <= LONGEST_COMMENT_RUN;
  };
  return source.split("\n").filter(isKept).join("\n");
}

export const python: Grammar = {
  parser: "python",
  extensions: [".py", ".pyi"],
  telltale: /^(?:#!.*python|(?:async )?def \w+\(.*[:(,]$|class \w+(?:\(.*\))?:|from [\w.]+ import )/m,
  commentMark: "#",
  lambdas: ["lambda"],
  docstring,
  mend: withShortCommentRuns,
  repair: { close: "", host: "class _:" },
  rules: {
    function_definition: callable(),
    class_definition: container(),
    decorated_definition: wrapper(field("definition")),
    expression_statement: (node, walker) => walker.read(node.firstNamedChild),
    assignment,
    type_alias_statement: whole((node, walker) => assignedNames(node, walker).slice(0, 1)),
    if_statement: (node, walker) =>
      walker.source.startsWith("if __name__", node.startIndex) ? [] : group(node, walker),
    ...each("block elif_clause else_clause try_statement except_clause finally_clause with_statement ERROR", group),
    import_from_statement: importFrom,
    import_statement: importOf((node) => node.descendantsOfType("dotted_name")[0]),
  },
};
