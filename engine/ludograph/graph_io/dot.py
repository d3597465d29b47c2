"""Graphviz's DOT language.

pydot, which networkx uses, ignores text after the graph, takes '->' for '--', and needs time
exponential in the depth of braces.
"""

import re
from collections.abc import Iterable
from itertools import chain, product

import networkx as nx

from .builder import Builder, names_of
from .errors import check_one_graph, directed
from .tokens import Tokens

_TOKEN = re.compile(
    r"""(?P<skip>\s+|//[^\n]*|\#[^\n]*|/\*.*?\*/)
    |(?P<quoted>"(?:[^"\\]|\\.)*+")
    |(?P<html><(?:[^<>]|<[^<>]*+>)*+>)
    |(?P<mark>--|->|[{}\[\];,=:+])
    |(?P<word>(?i:strict|(?:di|sub)?graph)(?=\xa0)|-?(?:\d+\.?\d*|\.\d+)(?![\w.]|\xa0[^\W\d])
        |(?:\w|[^\0-\xa0]|\xa0(?=\w))+)""",
    re.VERBOSE | re.DOTALL,
)


def _is_arrow(style: dict[str, str]) -> bool:
    """Whether an edge is drawn with a head at just one end."""
    head = style["dir"] in ("forward", "both") and style.get("arrowhead") != "none"
    return head != (style["dir"] in ("back", "both") and style.get("arrowtail") != "none")


class _Reader(Tokens):
    def name(self) -> str:
        if self.kind not in ("word", "quoted", "html"):
            raise self.unexpected("a name")
        name = self.take() if self.kind == "word" else self.take()[1:-1]
        name = name.replace("\\\n", "").replace('\\"', '"').replace("\xa0", " ")
        return name + self.name() if self.accept("+") else name

    def attributes(self) -> dict[str, str]:
        found = {}
        while self.accept("["):
            while not self.accept("]"):
                key = self.name()
                found[key] = self.name() if self.accept("=") else "true"
                self.accept(",", ";")
        return found

    def graph(self) -> nx.Graph:
        self.builder = Builder("merge" if self.accept("strict") else "refuse")
        self.subgraphs: dict[str, dict[str, None]] = {}
        self.labels: dict[str, str] = {}
        self.link = "->" if self.text.lower() == "digraph" else "--"
        if not self.accept("graph", "digraph"):
            raise self.unexpected("'graph', or the end of the file")
        title = "" if self.text == "{" else self.name()
        self.block({}, {"dir": "forward" if self.link == "->" else "none"})
        self.accept(";")
        names_of(list(self.labels), list(self.labels.values()), use=False)
        return self.builder.finish(None if title == "G" else title)

    def block(self, members: dict[str, None], style: dict[str, str]) -> list[str]:
        """`style` holds the edges' defaults, which a block may change for itself alone."""
        self.expect("{")
        while not self.accept("}"):
            if self.accept("edge"):
                style = style | self.attributes()
            elif self.accept("graph", "node"):
                self.attributes()
            elif not self.accept(";"):
                members.update(dict.fromkeys(self.statement(style)))
        return list(members)

    def statement(self, style: dict[str, str]) -> Iterable[str]:
        line, groups = self.line, [self.ends(style)]
        while self.accept(self.link):
            line = self.line
            groups.append(self.ends(style))
            for u, v in product(*groups[-2:]):
                self.builder.edge(u, v, line)
        own = self.attributes()
        if self.text == "->" or len(groups) > 1 and _is_arrow(style | own):
            raise directed("an edge has an arrowhead, which dir=none removes", line)
        for name in groups[0] if len(groups) == 1 else ():
            self.builder.vertex(name, pos=own.get("pos"))
            self.labels[name] = own.get("label", self.labels.get(name, "")).replace(r"\N", name)
        return chain(*groups)

    def ends(self, style: dict[str, str]) -> list[str]:
        """The vertices of a subgraph or of a list of names; none for a setting such as a=b."""
        if self.accept("subgraph") and self.text != "{":
            return self.block(self.subgraphs.setdefault(self.name(), {}), style)
        if self.text == "{":
            return self.block({}, style)
        names: list[str] = []
        while not names or self.accept(","):
            line, name = self.line, self.name()
            if self.accept("="):
                self.name()
                break
            self.builder.vertex(name, line)
            names.append(name)
            while self.accept(":"):
                self.name()
        return names


def parse_dot(text: str) -> nx.Graph:
    if " " not in text and "\xa0-" in text:  # a web page has turned every space into a hard one
        text = text.replace("\xa0", " ")
    reader = _Reader(_TOKEN, text)
    graphs = [reader.graph()]
    while reader.kind != "end":
        graphs.append(reader.graph())
    check_one_graph(len(graphs))
    return graphs[0]
