"""Graphviz's DOT language.

pydot, which networkx uses, ignores text after the graph, takes '->' for '--', and needs time
exponential in the depth of braces.
"""

import re

import networkx as nx

from .builder import Builder
from .errors import GraphFileError, check_one_graph, directed
from .tokens import Tokens

_TOKEN = re.compile(
    r"""(?P<skip>\s+|//[^\n]*|\#[^\n]*|/\*.*?\*/)
    |(?P<quoted>"(?:[^"\\]|\\.)*+")
    |(?P<html><(?:[^<>]|<[^<>]*+>)*+>)
    |(?P<mark>--|->|[{}\[\];,=:+])
    |(?P<word>-?(?:\d+\.?\d*|\.\d+)(?![\w.])|(?:\w|[^\0-\x7f])+)""",
    re.VERBOSE | re.DOTALL,
)


def _name(tokens: Tokens) -> str:
    if tokens.kind == "word":
        return tokens.take()
    if tokens.kind not in ("quoted", "html"):
        raise tokens.unexpected("a name")
    name = tokens.take()[1:-1].replace("\\\n", "").replace('\\"', '"')
    return name + _name(tokens) if tokens.accept("+") else name


def _attributes(tokens: Tokens) -> dict[str, str]:
    line, found = tokens.line, {}
    while tokens.accept("["):
        while not tokens.accept("]"):
            key = _name(tokens)
            found[key] = _name(tokens) if tokens.accept("=") else "true"
            tokens.accept(",", ";")
    if found.get("dir") in ("forward", "back"):
        raise directed(f"an edge has dir={found['dir']}", line)
    return found


class _Reader:
    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        self.builder = Builder("merge" if tokens.accept("strict") else "refuse")
        self.subgraphs: dict[str, dict[str, None]] = {}

    def graph(self) -> nx.Graph:
        if self.tokens.text.lower() == "digraph":
            raise directed("it is a 'digraph'", self.tokens.line)
        self.tokens.expect("graph")
        title = "" if self.tokens.text == "{" else _name(self.tokens)
        self.block({})
        return self.builder.finish(None if title == "G" else title)

    def block(self, members: dict[str, None]) -> list[str]:
        self.tokens.expect("{")
        while not self.tokens.accept("}"):
            if self.tokens.kind == "end":
                raise self.tokens.unexpected("'}'")
            if self.tokens.accept("graph", "node", "edge"):
                _attributes(self.tokens)
            elif not self.tokens.accept(";"):
                self.statement(members)
        return list(members)

    def statement(self, members: dict[str, None]) -> None:
        tokens = self.tokens
        group = self.ends()
        members.update(dict.fromkeys(group))
        alone = tokens.text != "--"
        while tokens.accept("--"):
            line = tokens.line
            previous, group = group, self.ends()
            members.update(dict.fromkeys(group))
            for u in previous:
                for v in group:
                    self.builder.edge(u, v, line)
        if tokens.text == "->":
            raise directed("it has an arrow '->'", tokens.line)
        pos = _attributes(tokens).get("pos")
        for name in group if alone else ():
            self.builder.vertex(name, pos=pos)

    def ends(self) -> list[str]:
        """The vertices of a subgraph or of a list of names; none for a setting such as a=b."""
        tokens = self.tokens
        if tokens.accept("subgraph") and tokens.text != "{":
            return self.block(self.subgraphs.setdefault(_name(tokens), {}))
        if tokens.text == "{":
            return self.block({})
        names: list[str] = []
        while not names or tokens.accept(","):
            line, name = tokens.line, _name(tokens)
            if tokens.accept("="):
                _name(tokens)
                break
            self.builder.vertex(name, line)
            names.append(name)
            while tokens.accept(":"):
                _name(tokens)
        return names


def parse_dot(text: str) -> nx.Graph:
    tokens = Tokens(_TOKEN, text)
    graph, count = _Reader(tokens).graph(), 1
    tokens.accept(";")
    while tokens.kind != "end":
        if tokens.text.lower() not in ("strict", "graph", "digraph"):
            raise GraphFileError("there is text after the graph's closing brace", tokens.line)
        _Reader(tokens).graph()
        tokens.accept(";")
        count += 1
    check_one_graph(count)
    return graph
