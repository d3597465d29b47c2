"""Bob's strategies on the forbidden graphs: the case analyses of Lemmas 32-39.

A case is a colouring with Bob's reply, and applies under every symmetry of the graph and every
renaming of colours. The paper finishes each case in one of two ways, `_strangle` and `_squeeze`.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

import networkx as nx

from ...core import SKIP, Advice, Edge, Position, Strategy, edge_name
from ...core.common_graphs import cycle, path
from ..graphs import obstructions
from ..rules import up_to_colours
from .view import View, edge_game


class Case(NamedTuple):
    marks: Mapping[str, int]
    edge: str
    colour: int
    reason: str
    """Edge labels in braces stand for the edges that play those parts."""
    ignore: frozenset[str] = frozenset()
    parts: Mapping[str, str] = {}
    """Where a lemma is used inside another graph: its labels, and the edges they are there."""


def _case(marks: str, reply: str, reason: str) -> Case:
    edge, colour = reply.split("=")
    pairs = (item.split("=") for item in marks.split())
    return Case({label: int(c) for label, c in pairs}, edge, int(colour), reason)


def _inside(
    cases: list[Case], parts: Mapping[str, str] = {}, used_up: str = "", ignore: str = ""
) -> list[Case]:
    """A lemma's cases within a larger graph, where `used_up` edges hold a colour of their own."""
    return [
        case._replace(
            marks={parts.get(label, label): c for label, c in case.marks.items()}
            | dict.fromkeys(used_up.split(), 0),
            edge=parts.get(case.edge, case.edge),
            ignore=frozenset(ignore.split()),
            parts=parts,
        )
        for case in cases
    ]


def _fork(edge: str, one: str, other: str) -> str:
    return (
        f"Now {{{edge}}} has one colour left, and Bob threatens to put it on {{{one}}} or on "
        f"{{{other}}}. Only colouring {{{edge}}} itself stops both."
    )


_SQUEEZE = "Now {e1} and {e2} have the same single colour left, and they cannot both have it."
_LEMMA_32 = [
    _case("e0=1", "f2,1=2", _fork("e2", "f2,2", "e1")),
    _case("e0=1 f1,1=1", "f2,1=2", _fork("e2", "f2,2", "e1")),
]
_LEMMA_33 = [
    _case("", "e0=1", "Bob colours {e0}, which takes a colour from both {e1} and {e2}."),
    *_LEMMA_32,
]
_LEMMA_36 = [
    _case("", "e0=1", "Bob colours {e0}. This is the position of Lemma 32."),
    _case("f0=2", "e0=1", "Bob colours {e0}. This is the position of Lemma 32."),
    _case("e0=1", "f0=2", "Bob colours {f0}, which hands Alice the position of Lemma 32."),
    _case("f1,1=1", "e2=2", _fork("e1", "f1,2", "e0")),
    _case("e2=2", "f1,1=1", _fork("e1", "f1,2", "e0")),
    *_inside(_LEMMA_32, ignore="f0"),
]
_LEMMA_37 = [
    *(_case(f"g1=2 g0=1 g2=2 {hers}", "f0=3", _SQUEEZE) for hers in ("", "f1,1=1")),
    _case("g1=2 g0=1 g2=2 f0=2", "f1,1=3", _fork("e1", "f1,2", "e2")),
]
_OPENED = "Cut {e0} in two, and this is the position of Lemma 37."
_LEMMA_38 = [
    _case("", "f0,1=1", "Alice has not moved, so Bob starts on a leaf."),
    _case("e0=2", "f0,1=1", f"Bob colours a leaf opposite {{e0}}. {_OPENED}"),
    _case("f0,1=1", "e0=2", f"Bob colours the edge opposite {{f0,1}}. {_OPENED}"),
    _case("f0,1=1 f0,2=2", "e0=3", _SQUEEZE),
    _case("f0,1=1 e1=2", "f2,1=3", _fork("e2", "f0,2", "f2,2")),
    _case("f0,1=1 f1,1=2", "f1,2=3", _fork("e1", "e0", "f0,2")),
    _case(
        "f0,1=1 f1,1=1",
        "e1=2",
        "Now {e0} and {e2} see the same two colours. Bob threatens a third on {f2,1} or {f2,2}.",
    ),
    *_inside(_LEMMA_37, {"g1": "e0", "g2": "e0", "g0": "f0,1", "f0": "f0,2"}),
    *_inside(_LEMMA_33, {"e0": "f0,2"}, used_up="e0 f0,1"),
]
_OTHER_COPY = " ".join(f"{label}′" for *_, label in obstructions.caterpillar().edges(data="label"))
_WAIT = "Bob spends a move on the lone edge, so that Alice must start on the rest."
_SPINE = "This edge meets all the others. Alice must now start on them, with two colours left."

_LEMMAS: list[tuple[Callable[[], nx.Graph], int, list[Case]]] = [
    (obstructions.caterpillar, 3, _LEMMA_33),
    (lambda: path(6), 2, [_case("", "cd=1", "From the middle edge, Bob threatens at both ends.")]),
    (lambda: cycle(5), 2, [_case("", "ab=1", "Two colours cannot alternate round an odd cycle.")]),
    (obstructions.mini_lobster, 3, _LEMMA_36),
    (obstructions.opened_trigraph, 4, _LEMMA_37),
    (obstructions.trigraph, 4, _LEMMA_38),
    (obstructions.two_caterpillars, 3, _inside(_LEMMA_33[::-1], ignore=_OTHER_COPY)),
    (lambda: path(5), 2, []),
    (lambda: cycle(4), 2, []),
    (obstructions.path_and_edge, 2, [_case("", "xy=1", _WAIT)]),
    (obstructions.square_and_edge, 2, [_case("", "xy=1", _WAIT)]),
    (obstructions.bull, 3, [_case("", "v1–v2=1", _SPINE)]),
    (obstructions.diamond, 3, [_case("", "u1–u2=1", _SPINE)]),
]

Placing = dict[str, Edge]


@cache
def _models() -> list[nx.Graph]:
    return [build() for build, _, _ in _LEMMAS]


@lru_cache(maxsize=16)
def _book(graph: nx.Graph) -> tuple[int, list[Case], list[Placing]]:
    """The lemma for this graph: its colours, its cases, and every way to lay its labels on.

    The ways that move the fewest vertices come first.
    """
    bare = nx.Graph(list(graph.edges))
    for model, (_, colours, cases) in zip(_models(), _LEMMAS, strict=True):
        matches = nx.isomorphism.GraphMatcher(model, bare).isomorphisms_iter()
        placings = [
            {t or edge_name((u, v)): (to[u], to[v]) for u, v, t in model.edges(data="label")}
            for to in sorted(matches, key=lambda to: sum(u != v for u, v in to.items()))
        ]
        if placings:
            return colours, cases, placings
    names = ", ".join(model.name for model in _models())
    raise ValueError(f"the proofs give Bob a strategy only on these graphs: {names}")


class BobStrategy(Strategy):
    """Bob's win with ω(L(G)) colours on each forbidden graph, and in Lemma 37's position.

    Of symmetric moves he takes the one that the lemma names, so that the board follows the text.
    Outside the lemmas (on F1 when Alice starts, say) he may have no advice, and so resign.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", Lemmas 32-39.

    Examples
    --------
    >>> game = lg.EdgeColouring(nx.path_graph(6), 2)
    >>> bool(lg.verify(game, "Bob", lg.colouring.BobStrategy()))
    True
    """

    name = "The proof"

    def begin(self, position: Position) -> None:
        game = edge_game(position, "BobStrategy")
        if game.colours != (colours := _book(game.graph)[0]):
            raise ValueError(f"Bob's strategy here is for {colours} colours, not {game.colours}")

    def advise(self, position: Position, memory: None) -> list[Advice]:
        view = View(position)
        if win := next(_strangle(view), None):
            return [win]
        _, cases, placings = _book(view.game.graph)
        for case in cases:
            for placing in placings:
                if reply := _apply(view, case, placing):
                    return [reply]
        if not position.marks and position.allows(SKIP):
            return [Advice(SKIP, "Whoever starts here loses, so Bob skips.")]
        return list(islice(_squeeze(view), 1))

    def symmetry_key(self, position: Position, memory: None) -> Hashable:
        return up_to_colours(position)


def _apply(view: View, case: Case, placing: Placing) -> Advice | None:
    actual: dict[int, int] = {}
    for label, edge in placing.items():
        if label not in case.ignore:
            colour, wanted = view.colour(edge), case.marks.get(label)
            if (colour is None) != (wanted is None):
                return None
            if colour and wanted is not None and actual.setdefault(wanted, colour) != colour:
                return None
    if len(set(actual.values())) < len(actual):
        return None
    reason, focus = case.reason, []
    for label in [*case.parts, *placing]:
        if f"{{{label}}}" in reason:
            focus.append(placing[case.parts.get(label, label)])
            reason = reason.replace(f"{{{label}}}", view.name(focus[-1]))
    # In every case Bob's colour is one that the case has not used.
    fresh = set(view.options(placing[case.edge])) - set(actual.values())
    return view.play(placing[case.edge], view.pick(fresh), reason, focus) if fresh else None


def _strangle(view: View) -> Iterator[Advice]:
    """Take an edge's last colour."""
    for edge in view.free:
        if len(left := view.options(edge)) == 1:
            for other in view.game.neighbours(edge):
                if view.fits(other, left[0]):
                    reason = (
                        f"Only colour {left[0]} is left for {view.name(edge)}. Bob puts it on the "
                        f"neighbour {view.name(other)}, and wins."
                    )
                    yield view.play(other, left[0], reason, [edge])


def _squeeze(view: View) -> Iterator[Advice]:
    """Leave two adjacent edges with the same single colour."""
    for v in view.game.graph:
        star = view.uncoloured(view.game.graph.edges(v))
        for i, one in enumerate(star):
            for two in star[:i]:
                if len(left := view.options(one)) == 2 and left == view.options(two):
                    reason = _SQUEEZE.format(e1=view.name(one), e2=view.name(two))
                    for edge in (e for e in star if e not in (one, two)):
                        if fitting := [c for c in left if view.fits(edge, c)]:
                            yield view.play(edge, view.pick(fitting), reason, [one, two])
