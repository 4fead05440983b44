"""Reads a JSON list of sources, and writes what Python's own parser finds in each: see Expectation in fidelity.ts."""

import ast
import io
import json
import sys
import tokenize

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def lines_without_comments(source):
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column]
    return [line.encode() for line in lines]


def start_of(node):
    decorators = getattr(node, "decorator_list", [])
    return (decorators[0].lineno, 0) if decorators else (node.lineno, node.col_offset)


def end_of(node):
    return node.end_lineno, node.end_col_offset


def is_public(name):
    return not name.startswith("_") or name.endswith("__")


def expectation(source):
    lines = lines_without_comments(source)
    signatures, statements, outside = [], [], []

    def between(start, end):
        rows = lines[start[0] - 1 : end[0]]
        rows[-1] = rows[-1][: end[1]]
        rows[0] = rows[0][start[1] :]
        return b"\n".join(rows).decode()

    def visit(node, public):
        if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            public = public and is_public(node.name)
            outside.append(between(start_of(node), start_of(node.body[0])))
            if public:
                signatures.append(between((node.lineno, node.col_offset), start_of(node.body[0])))
            for inner in node.body:
                if isinstance(node, FUNCTIONS):
                    statements.append(between(start_of(inner), end_of(inner)))
                else:
                    visit(inner, public)
        elif isinstance(node, (ast.Module, ast.If, ast.Try, ast.ExceptHandler, ast.With)):
            is_script = isinstance(node, ast.If) and ast.unparse(node.test).startswith("__name__ ==")
            for inner in ast.iter_child_nodes(node):
                visit(inner, public and not is_script)
        elif isinstance(node, ast.stmt):
            outside.append(between(start_of(node), end_of(node)))
            if isinstance(node, (ast.Assign, ast.AnnAssign)) and public:
                for target in getattr(node, "targets", None) or [node.target]:
                    if isinstance(target, ast.Name) and is_public(target.id):
                        signatures.append(between(start_of(target), end_of(getattr(node, "annotation", target))))

    visit(ast.parse(source), True)
    return {"signatures": signatures, "statements": statements, "outsideBodies": "\n".join(outside)}


json.dump([expectation(source) for source in json.load(sys.stdin)], sys.stdout)
