import { ts } from "@ts-morph/common";
import type { Fragment } from "../index.js";
import type { Expectation } from "./fidelity.js";

const bodyOf = (node: ts.Node): ts.Node | undefined =>
  ts.isFunctionLike(node) && "body" in node ? node.body : undefined;

/** The tokens of `node` that start before `end`, without comments and decorators, and without the nodes to `skip`. */
function tokensOf(node: ts.Node, end = node.end, skip?: (node: ts.Node) => boolean): string {
  if (ts.isJSDoc(node) || node.pos >= end || skip?.(node)) return "";
  if (ts.isDecorator(node) && !ts.isParameter(node.parent) && !skip) return "";
  if (!skip && ts.isBlock(node) && node.statements.length > 0) return "{…}";
  if (ts.isToken(node)) return node.getText();
  return node
    .getChildren()
    .map((child) => tokensOf(child, end, skip))
    .join(" ");
}

function signaturesOf(node: ts.Node): string[] {
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.flatMap(signaturesOf);
  if (ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node)) {
    const body = node.initializer && bodyOf(node.initializer);
    return [tokensOf(node, body?.pos ?? (node.type ?? node.name).end)];
  }
  if (ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)) {
    const hidden = ts.ModifierFlags.Private | ts.ModifierFlags.Protected;
    const members = [...node.members].filter(
      (member) =>
        !(ts.getCombinedModifierFlags(member) & hidden) &&
        !(member.name && ts.isPrivateIdentifier(member.name)) &&
        !ts.isClassStaticBlockDeclaration(member),
    );
    const brace = node.getChildren().find(({ kind }) => kind === ts.SyntaxKind.OpenBraceToken);
    return [tokensOf(node, brace?.pos), ...members.flatMap(signaturesOf)];
  }
  if (ts.isModuleDeclaration(node)) {
    return [node.name.getText(), ...(node.body && ts.isModuleBlock(node.body) ? exportsOf(node.body.statements) : [])];
  }
  return [tokensOf(node, bodyOf(node)?.pos)];
}

function exportsOf(statements: readonly ts.Statement[]): string[] {
  const listed = statements.flatMap((it) => {
    if (ts.isExportAssignment(it)) return [it.expression.getText()];
    if (!ts.isExportDeclaration(it) || !it.exportClause || !ts.isNamedExports(it.exportClause)) return [];
    return it.exportClause.elements.map((element) => (element.propertyName ?? element.name).text);
  });
  return statements.flatMap((statement) => {
    if (ts.isExportDeclaration(statement)) return [tokensOf(statement)];
    const named = ts.isVariableStatement(statement) ? statement.declarationList.declarations[0] : statement;
    const name = ts.getNameOfDeclaration(named as ts.Declaration)?.getText() ?? "";
    const isMarked =
      ts.canHaveModifiers(statement) &&
      ts.getModifiers(statement)?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
    if (ts.isExportAssignment(statement)) return [tokensOf(statement, statement.expression.pos)];
    return isMarked || listed.includes(name) ? signaturesOf(statement) : [];
  });
}

/** What the TypeScript compiler's parser finds in a file. */
export function expectFromTypeScript({ id, content }: Fragment): Expectation {
  const file = ts.createSourceFile(id, content, ts.ScriptTarget.Latest, true);
  const statements: string[] = [];
  const outsideBodies = tokensOf(file, file.end, (node) => {
    if (!node.parent || bodyOf(node.parent) !== node) return false;
    // A parameter's default, such as `(x) => x`, is part of a signature.
    if (!ts.isBlock(node) && (ts.isParameter(node.parent.parent) || ts.isBindingElement(node.parent.parent)))
      return false;
    statements.push(...(ts.isBlock(node) ? node.statements : [node]).map((it) => tokensOf(it, it.end, () => false)));
    return true;
  });
  return { signatures: exportsOf(file.statements), statements, outsideBodies };
}
