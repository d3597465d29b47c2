"""Alice's answer to Bob's move within one component, for each kind of component.

Each rule is asked only while two or more edges of the component are in danger. None searches.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from ...core import SKIP, Advice, Edge, Vertex
from ..theory.shapes import Shape
from .view import View, among


def series(shape: Shape, letter: str) -> list[Vertex]:
    """The vertices that the paper numbers with this letter."""
    found: list[Vertex] = []
    while (label := f"{letter}{len(found) + 1}") in shape.roles:
        found.append(shape.roles[label])
    return found


@dataclass(frozen=True)
class Pendant:
    """Something that hangs from a galaxy's centre: spokes touch the centre, and rims do not."""

    spokes: tuple[Edge, ...]
    rims: tuple[Edge, ...]


def pendants(shape: Shape) -> list[Pendant]:
    """Those of a single or double galaxy: the arm at z, the triangles, the paths, the leaves."""
    v, z = shape.roles["v"], shape.roles.get("z")
    found = [] if z is None else [Pendant(((v, z),), tuple((z, u) for u in series(shape, "u")))]
    for c, d in zip(series(shape, "c"), series(shape, "d"), strict=True):
        found.append(Pendant(((v, c), (v, d)), ((c, d),)))
    for x, y in zip(series(shape, "x"), series(shape, "y"), strict=True):
        found.append(Pendant(((v, x),), ((x, y),)))
    return found + [Pendant(((v, w),), ()) for w in series(shape, "w")]


def galaxy_answer(view: View, shape: Shape, last: Edge) -> Advice | None:
    """Keep two things true: each colour on a rim beside an uncoloured spoke is also at the
    centre, and the uncoloured spokes do not all belong to one pendant that is in danger.
    """
    centre, parts = shape.roles["v"], pendants(shape)
    exposed = [part for part in parts if any(map(view.in_danger, part.spokes))]
    spare = [s for part in parts for s in view.uncoloured(part.spokes) if not view.in_danger(s)]
    arm = next((part for part in exposed if len(part.rims) > 1), None)
    hit = next((part for part in exposed if among(last, part.rims)), None)
    colour = view.position.marks[last]

    def secure(spoke: Edge) -> Advice:
        reason = (
            f"Spoke {view.name(spoke)} has several rims, too many to answer one by one, so Alice "
            "colours it now."
        )
        return view.play(spoke, None, reason, [last])

    if hit and colour not in view.at[centre]:
        # Both provisos, here and below, fail only on the (2,0)-amaryllis with three colours.
        if hit is arm and (spare or len(exposed) > 2):
            return secure(hit.spokes[0])
        others = [spoke for part in exposed if part is not hit for spoke in part.spokes]
        for spoke in (s for s in others + spare if view.fits(s, colour)):
            reason = (
                f"Bob put colour {colour} on a rim, and it is missing at {centre}. Alice brings it "
                f"there on {view.name(spoke)}, so that his move costs no spoke an extra colour."
            )
            return view.play(spoke, colour, reason, [last, *hit.spokes])
        return None
    # The long arm comes last: colouring one of its rims does not make its spoke safe.
    for part in sorted(exposed, key=lambda part: part is arm):
        rims = view.uncoloured(part.rims)
        if part is arm and spare:
            return secure(part.spokes[0])
        if rims and (repeats := [c for c in view.at[centre] if view.fits(rims[0], c)]):
            chosen, spokes = view.pick(repeats), view.uncoloured(part.spokes)
            reason = (
                f"Colour {chosen} is already at {centre}. Alice repeats it on the rim "
                f"{view.name(rims[0])}, where it takes nothing from "
                f"{' and '.join(map(view.name, spokes))}."
            )
            return view.play(rims[0], chosen, reason, [last, *spokes])
    return None


def candy_answer(view: View, shape: Shape, last: Edge) -> Advice | None:
    """Keep the same colours at both hubs, and use up untouched sheets first."""
    hubs, colour = (shape.roles["v1"], shape.roles["v2"]), view.position.marks[last]
    if {*last} == {*hubs}:
        reason = (
            f"The spine meets every edge of its book, so it uses up colour {colour}. Alice skips."
        )
        return Advice(SKIP, reason, [last])
    other = hubs[hubs[0] in last]
    edges = [(other, w) for w in view.game.graph[other] if w not in hubs]
    for edge in sorted(edges, key=lambda edge: not _untouched(view, hubs, edge[1])):
        if view.fits(edge, colour):
            reason = (
                f"Alice repeats colour {colour} at the other hub, on {view.name(edge)}. Both hubs "
                "now have the same colours."
            )
            return view.play(edge, colour, reason, [last])
    return None


def _untouched(view: View, hubs: Iterable[Vertex], w: Vertex) -> bool:
    return all(view.game.graph.has_edge(v, w) and view.colour((v, w)) is None for v in hubs)


def _opposites(shape: Shape) -> list[tuple[list[Edge], list[Edge]]]:
    """Pairs of sets of edges. One edge from each set together meet every edge of the graph."""

    def edges(text: str) -> list[Edge]:
        u, v = text.split("-")
        ends = [shape.roles[v]] if v in shape.roles else series(shape, v)
        return [(shape.roles[u], end) for end in ends]

    pairs = {
        "diamond of flowers": "u1-u2 v-x | v-u1 w-u2 | v-u2 w-u1",
        "tetrahedron of flowers": "u1-u2 v-u3 | u1-u3 v-u2 | u2-u3 v-u1 | u1-u2 v-x",
        "satellite": "w1-w2 w0-y | w0-w1 w2-z2, | w0-w2 w1-z1,",
    }[shape.family]
    return [(edges(one), edges(two)) for one, two in map(str.split, pairs.split("|"))]


def opposite_answer(view: View, shape: Shape, last: Edge) -> Advice | None:
    """Use Bob's first colour up, which leaves a smaller graph and one colour fewer."""
    colour = view.position.marks[last]
    for pair in _opposites(shape):
        for his, hers in (pair, pair[::-1]):
            if among(last, his):
                if not hers:
                    reason = f"No other edge here can take colour {colour} now, so Alice skips."
                    return Advice(SKIP, reason, [last])
                if view.fits(hers[0], colour):
                    reason = (
                        f"Alice repeats colour {colour} on {view.name(hers[0])}. The two edges "
                        "meet all the others in their component, so this colour is used up there."
                    )
                    return view.play(hers[0], colour, reason, [last])
    return None
