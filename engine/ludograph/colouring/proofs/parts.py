"""The pictures, facts and tasks that several proofs share."""

from collections.abc import Callable, Iterable
from typing import Any

import networkx as nx

from ...core import Cell, Edge, Move
from ...core.common_graphs import Point
from ...played import Fact, Pick, verified
from ...played.stage import Stage
from ...played.tasks import Objection
from ..claims.evidence import tight
from ..strategies.alice import AliceStrategy
from ..strategies.bob import BobStrategy
from ..strategies.view import View
from ..theory.shapes import components, recognise
from ..theory.variants import Variant

P4, P5, P6 = (nx.path_graph(n) for n in (4, 5, 6))
C4, C5 = (nx.cycle_graph(n) for n in (4, 5))
ALICE_WINS = verified("Alice", AliceStrategy())


def drawing(edges: str, **places: Point) -> nx.Graph:
    """A graph from paths such as ``"a-b-c x-y:e"``, with a place for each vertex."""
    return Stage.of(edges).placed(places).graph


def alice_on(graph: nx.Graph, variant: Variant) -> dict[str, Any]:
    """A step's keywords for a new game, in which Alice follows the proof."""
    return {"show": tight(graph, variant), "side": "Alice", "strategy": AliceStrategy()}


def bob_on(graph: nx.Graph, variant: Variant) -> dict[str, Any]:
    """A step's keywords for a new game, in which Bob follows the proof."""
    return {"show": tight(graph, variant), "side": "Bob", "strategy": BobStrategy()}


def view(stage: Stage) -> View:
    return View(stage.position)


def endangered(stage: Stage) -> set[Cell]:
    return set(stage.cells(filter(view(stage).in_danger, stage.position.free)))


def danger(edges: str = "") -> Fact:
    """Just these edges are in danger."""
    words = f"the edges in danger are: {edges or 'none'}"
    return Fact(words, lambda stage: endangered(stage) == set(stage.cells(edges)))


def available(edges: str, *colours: int) -> Fact:
    """These edges are uncoloured, and can take just these colours. With none, they are stuck."""

    def holds(stage: Stage) -> bool:
        now, cells = view(stage), stage.cells(edges)
        return all(not now.colour(e) and now.options(e) == list(colours) for e in cells)

    return Fact(f"{edges} can take just {colours}", holds)


def is_used_up(stage: Stage, colour: int | None) -> bool:
    return not any(colour in view(stage).options(edge) for edge in stage.position.free)


def used_up(colour: int) -> Fact:
    return Fact(f"colour {colour} is used up", lambda stage: is_used_up(stage, colour))


def using_up(stage: Stage, move: Move) -> Objection:
    """Judges a move that should leave colour 1 on the board, and available to no edge."""
    after = stage.after(move)
    if takers := [edge for edge in after.position.free if view(after).fits(edge, 1)]:
        return "The red edges can still take colour 1.", takers
    return None


def consists_of(edges: Iterable[Edge], families: Iterable[str]) -> bool:
    """Whether each component that these edges form is in one of the families."""
    return all(recognise(part, families) for part in components(edges))


def edges_without(stage: Stage, cells: str | Iterable[Cell]) -> list[Edge]:
    gone = stage.cells(cells)
    return [edge for edge in stage.cells(stage.graph.edges) if edge not in gone]


def is_a(*families: str, without: str = "") -> Fact:
    """Each component of the drawing, perhaps without some edges, is in one of the families."""
    words = f"each component{without and f' without {without}'} is a {' or '.join(families)}"
    return Fact(words, lambda stage: consists_of(edges_without(stage, without), families))


def deletions_leave(*families: str) -> Fact:
    def holds(stage: Stage) -> bool:
        return all(consists_of(edges_without(stage, [e]), families) for e in stage.graph.edges)

    return Fact(f"deleting any edge leaves only: {', '.join(families)}", holds)


def leaving(family: str, answer: str) -> Pick:
    """The task of picking an edge whose deletion leaves a member of a family."""

    def objection(stage: Stage, picked: tuple[Cell, ...]) -> Objection:
        rest = edges_without(stage, picked)
        if consists_of(rest, [family]):
            return None
        shapes = (recognise(part) for part in components(rest))
        return f"That leaves: {', '.join(map(str, shapes))}. We want a {family}."

    return Pick(answer, objection)


def not_a_clique(stage: Stage, picked: tuple[Cell, ...]) -> Objection:
    apart = next(nx.non_edges(stage.graph.subgraph(picked)), None)
    return ("The vertices ringed in red are not adjacent.", apart) if apart else None


def in_colours(*colours: int | None) -> Callable[[Move], bool]:
    """For a case that covers every move in these colours. None stands for a skip."""
    return lambda move: move.colour in colours
