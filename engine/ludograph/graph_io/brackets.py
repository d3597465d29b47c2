"""Bracketed data as people type it in Python, Sage, Mathematica, MATLAB or set notation.

Nothing is evaluated. Every atom stays text, and a bare word is as good as a quoted one.
"""

import ast
import re
import warnings
from typing import Any

from .errors import MAX_EDGES, GraphFileError, check_limits, directed, excerpt
from .tokens import Tokens

_TOKEN = re.compile(
    r"""(?P<skip>\s+|//[^\n]*|\#\s[^\n]*|(?<![^\n])\#[^\n]*|(?<=[\])}],\ )\#[^\n(\[{]*(?=\n))
    |(?P<quoted>"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|[“‘][^”’\n]*[”’])
    |(?P<open>(?:(?:[A-Za-z_][\w.]*+)(?=[(\[]))?[(\[{])
    |(?P<mark>[)\]},;:=])
    |(?P<word>[^\s()\[\]{},;:="'][^\s()\[\]{},;:=]*)""",
    re.VERBOSE,
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
# Calls that only wrap their argument. Any other call would have to be run.
_WRAPPER = re.compile(
    r"(?i)(\w+\.)*(graph|adjacencygraph|array|matrix|edgeview|set|frozenset|list|int64|int32"
    r"|undirectededge|add_edges_from|from_edgelist|from_dict_of_lists)"
)


def unique_keys(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    found = {}
    for key, value in pairs:
        if key in found:
            raise GraphFileError(f"the key {excerpt(key)} occurs twice")
        found[key] = value
    return found


def _unquote(token: str, line: int) -> str:
    if "\\" not in token:
        return token[1:-1]
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(token)
    except (SyntaxError, ValueError):
        raise GraphFileError(f"cannot read the name {excerpt(token)}", line) from None


def _value(tokens: Tokens) -> Any:
    if tokens.kind == "word":
        word = tokens.take()
        return None if word in ("null", "None") else word
    if tokens.kind == "quoted":
        return _unquote(tokens.take(), tokens.line)
    if tokens.kind != "open":
        raise tokens.unexpected("a name or an opening bracket")
    line, opener = tokens.line, tokens.take()
    call, bracket = opener[:-1], opener[-1]
    if call and not _WRAPPER.fullmatch(call):
        has_arrows = re.search("(?i)digraph|directed", call)
        reason = "the graph is directed" if has_arrows else "it is code"
        raise GraphFileError(f"cannot read {excerpt(opener)}: {reason}", line)
    items = _items(tokens, _CLOSERS[bracket])
    if call and len(items) == 1 and isinstance(items, list):
        return items[0]
    return tuple(items) if bracket == "(" and isinstance(items, list) else items


def _items(tokens: Tokens, closer: str) -> list[Any] | dict[Any, Any]:
    """What stands before `closer`. Commas part items if there are any, and spaces otherwise."""
    rows: list[list[list[Any]]] = [[[]]]
    keys = []
    while tokens.text != closer:
        if tokens.kind == "end":
            raise tokens.unexpected(repr(closer))
        if tokens.accept(","):
            rows[-1].append([])
            check_limits(edges=len(rows[-1]) - MAX_EDGES, line=tokens.line)
        elif tokens.accept(";"):
            rows.append([[]])
        elif tokens.text in (":", "="):
            key = _joined(rows[-1][-1])
            if len(key) != 1 or not isinstance(key[0], str | tuple):
                raise tokens.unexpected("one key before it")
            tokens.take()
            keys.append((key[0], _value(tokens)))
            rows[-1][-1] = []
        else:
            if tokens.kind == "word" and re.search("(?<!<)->|\uf3d5", tokens.text):
                raise directed("an edge has an arrow", tokens.line)
            rows[-1][-1].append(_value(tokens))
    lists = [row[0] if len(row) == 1 else [x for run in row for x in _joined(run)] for row in rows]
    lists = [items for items in lists if items]
    if keys and lists:
        raise GraphFileError("some items have a key and some have none", tokens.line)
    tokens.take()
    if keys:
        return unique_keys(keys)
    if all(len(items) == 1 for items in lists):
        return [items[0] for items in lists]
    return lists[0] if len(lists) == 1 else lists


def _joined(run: list[Any]) -> list[Any]:
    return [" ".join(run)] if run and all(isinstance(item, str) for item in run) else run


def parse_brackets(text: str) -> Any:
    """Nested lists, tuples and dicts. Assignments such as `V = ...` and `E = ...` make a dict."""
    items = _items(Tokens(_TOKEN, text), "")
    if len(items) != 1:
        return items
    (inner,) = items.values() if isinstance(items, dict) else items
    # A lone pair is a list of one edge.
    pair = isinstance(items, list) and isinstance(inner, list | tuple) and len(inner) == 2
    return items if pair and all(isinstance(end, str) for end in inner) else inner
