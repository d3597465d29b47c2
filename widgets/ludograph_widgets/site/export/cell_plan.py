"""Which of a page's code has to run in the browser. What only prints was run when it was built."""

import ast
from collections.abc import Collection, Mapping
from typing import TypedDict

from IPython.core.inputtransformer2 import TransformerManager

_SHOWING = "print", "display"


class Plan(TypedDict):
    run: str
    """The code to run before the cells below it."""
    defines: list[str]
    """If none is: the names that a learner's own code would need it for."""


def plans(
    sources: Mapping[str, str], live: Collection[str], shown: Collection[str]
) -> dict[str, Plan]:
    """``live`` cells show something to click, and ``shown`` ones show anything at all."""
    plain = {cell: TransformerManager().transform_cell(text) for cell, text in sources.items()}
    printing = [cell for cell in sources if cell in shown and cell not in live]
    code = {cell: _statements(text) for cell, text in plain.items()}
    for cell in printing:
        if code[cell] and isinstance(code[cell][-1], ast.Expr):
            code[cell].pop()
    running = [cell for cell in sources if cell not in printing]
    for cell in running:  # which grows, until it has all that it needs
        needs = _read(code[cell])
        running += [
            each for each in printing if each not in running and needs & _changed(code[each])
        ]

    def plan(cell: str) -> Plan:
        if cell not in running:
            return {"run": "", "defines": sorted(_changed(code[cell]))}
        lines = plain[cell].splitlines()[: code[cell][-1].end_lineno] if cell in printing else None
        return {"run": sources[cell] if lines is None else "\n".join(lines), "defines": []}

    return {cell: plan(cell) for cell in sources}


def _statements(source: str) -> list[ast.stmt]:
    try:
        return ast.parse(source).body
    except SyntaxError:  # in a cell that is meant to fail
        return []


def _names(node: ast.AST, context: type) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def _bound(node: ast.AST) -> set[str]:
    """The names that a statement gives values to, leaving out those local to a part of it."""
    match node:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.alias(name, asname):
            return {asname or name.partition(".")[0]}
        case ast.Name(name, ast.Store()):
            return {name}
        case ast.Lambda() | ast.comprehension():
            return set()
    return set().union(*map(_bound, ast.iter_child_nodes(node)))


def _free(node: ast.AST) -> set[str]:
    """The names that a piece of code reads from outside itself."""
    if isinstance(node, ast.Name):
        return _names(node, ast.Load)
    inside: set[str] = set().union(*map(_free, ast.iter_child_nodes(node)))
    match node:
        case ast.AugAssign(ast.Name(name)):
            return inside | {name}
        case ast.For(target, iter=items):
            return (inside - _names(target, ast.Store)) | _free(items)
        case ast.FunctionDef(args=given) | ast.Lambda(args=given):
            parameters = {each.arg for each in ast.walk(given) if isinstance(each, ast.arg)}
            return (inside - parameters) | _free(given)
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            own = set().union(*(_names(loop.target, ast.Store) for loop in node.generators))
            return (inside - own) | _free(node.generators[0].iter)
    return inside


def _read(statements: list[ast.stmt]) -> set[str]:
    """The names that a cell takes from other cells."""
    read: set[str] = set()
    own: set[str] = set()
    for statement in statements:
        read |= _free(statement) - own
        if not isinstance(
            statement, ast.If | ast.Try | ast.While | ast.Match
        ):  # these may not bind
            own |= _bound(statement)
    return read | {"*"}  # what `from ... import *` binds, any cell may read


def _changed(statements: list[ast.stmt]) -> set[str]:
    """What a cell binds, and what it may alter, as ``graph.add_edge(0, 1)`` does."""
    changed: set[str] = set().union(*map(_bound, statements))
    for node in (each for statement in statements for each in ast.walk(statement)):
        match node:
            case ast.Expr(ast.Call(ast.Name(name))) if name in _SHOWING:
                pass
            case ast.Expr(ast.Call(called, given)):
                changed |= _names(called, ast.Load)
                changed |= {each.id for each in given if isinstance(each, ast.Name)}
            case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
                changed |= _names(node, ast.Load)
    return changed
