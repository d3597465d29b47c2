"""Painter's strategies. Each rule is written once, for small boards and large simulations alike."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace

from ...core import Advice, Edge, Look, Move, Position, Scene, Strategy, Vertex, edge_name
from ..rules import PainterBuilder
from .sheet import Sheet


class Painter(Strategy):
    """A Painter who looks at the board and at Builder's last edge."""

    def options(self, sheet: Sheet, spare: Iterable[Vertex]) -> Iterator[Advice]:
        """Her moves. Where any uncoloured vertex will do, she considers those in ``spare``."""
        raise NotImplementedError

    def remember(self, memory: Edge | None, position: Position, move: Move) -> Edge | None:
        return move.edge

    def advise(self, position: Position, memory: Edge | None) -> list[Advice]:
        sheet = Sheet.of(position)
        if position.turn != "Painter":
            raise ValueError(f"{self.name} plays Painter's side, not Builder's")
        sheet.last = memory
        return list(self.options(sheet, sheet.seen))


def _open_ends(sheet: Sheet) -> list[Vertex]:
    return [end for end in sheet.last or () if end in sheet.seen]


def _greedily(sheet: Sheet, vertex: Vertex, why: str, weight: int | None = None) -> Advice:
    colour = sheet.least_colour(vertex)
    reason = f"{why} She gives {vertex} its least available colour, {colour}."
    return Advice(Move(vertex=vertex, colour=colour), reason, [sheet.last or vertex], weight)


def _shape(position: Position, last: Edge | None) -> Hashable:
    """All that matters while no edge but the last joins two uncoloured vertices."""
    game = position.game
    if not isinstance(game, PainterBuilder) or game.bipartite or max(game.bias.values()) > 1:
        return position.key, last
    marks, edges = game.painted(position), game.built(position)
    sizes = Counter(marks.values())
    views: dict[Vertex, list[int]] = {v: [] for v in game.vertices if v not in marks}
    for u, v in edges:
        if u in views and v in views:
            if last is None or {u, v} != set(last):
                return position.key, last
        elif u in views or v in views:
            views[u if u in views else v].append(marks[v if u in views else u])
    ends = last or ()
    rows = sorted((v in ends, *sorted(view)) for v, view in views.items())
    return position.turn, len(edges), frozenset(sizes.items()), tuple(rows)


class GreedyRandomPainter(Painter):
    """The paper's strategy: colour an end of the new edge, by a coin toss if both are open.

    If neither end is uncoloured, she takes any vertex. She always uses the least colour that no
    neighbour has.

    References
    ----------
    Bednarska-Bzdęga, Krivelevich, Mészáros and Requilé, "Proper colouring Painter–Builder game",
    section 2.

    Examples
    --------
    >>> pb = lg.painter_builder
    >>> lg.verify(pb.board(4, colours=3), "Painter", pb.GreedyRandomPainter()).chance
    Fraction(1, 1)
    """

    name = "Greedy-random"

    def options(self, sheet: Sheet, spare: Iterable[Vertex]) -> Iterator[Advice]:
        ends = _open_ends(sheet)
        if len(ends) == 2:
            for face, end in zip(("heads", "tails"), ends, strict=True):
                toss = f"Painter tosses a coin, heads for {ends[0]} and tails for {ends[1]}"
                yield _greedily(sheet, end, f"{toss}: {face}.", 1)
        elif ends:
            yield _greedily(sheet, ends[0], f"No toss: {ends[0]} is the only uncoloured end.")
        else:
            yield from (_greedily(sheet, v, "Painter may choose any vertex.") for v in spare)

    def symmetry_key(self, position: Position, memory: Edge | None) -> Hashable:
        return _shape(position, memory)


class PotentialPainter(Painter):
    """An uncoloured vertex that sees s colours weighs 2^s, and she never lets the total grow.

    In the unbiased game from an empty graph, she wins with k >= 3 colours on up to 2^k vertices.

    Lesson 14 proves it.

    Examples
    --------
    >>> pb = lg.painter_builder
    >>> bool(lg.verify(pb.board(5, colours=3), "Painter", pb.PotentialPainter()))
    True
    """

    name = "Potential Painter"

    def options(self, sheet: Sheet, spare: Iterable[Vertex]) -> Iterator[Advice]:
        ends = _open_ends(sheet)
        if len(ends) < 2:
            why = "Only one end is uncoloured." if ends else "No edge needs an answer."
            for vertex in ends or spare:
                yield _greedily(sheet, vertex, why)
            return
        for u, v in (ends, ends[::-1]):
            if sheet.seen[u] == sheet.seen[v]:
                colour = self._rarest(sheet, sheet.seen[u])
                why = (
                    f"Both ends of {edge_name((u, v))} see the same colours. The weight of {u} "
                    f"goes, and that of {v} doubles. With colour {colour}, as few vertices as "
                    f"possible see the same colours as {v}."
                )
            elif known := sheet.seen[v] - sheet.seen[u]:
                colour = min(known)
                why = f"{v} already sees colour {colour}, so giving it to {u} adds no weight."
            else:
                continue
            yield Advice(Move(vertex=u, colour=colour), why, [(u, v)])

    @staticmethod
    def _rarest(sheet: Sheet, seen: frozenset[int]) -> int:
        # One colour past those in use is seen by nobody, so there is no need to look further.
        palette = range(1, min(sheet.colours, max(sheet.painted, default=0) + 1) + 1)
        return min((c for c in palette if c not in seen), key=lambda c: sheet.seers[seen | {c}])

    def illustrate(self, scene: Scene, position: Position, memory: Edge | None) -> Scene:
        weights = {v: 2 ** len(seen) for v, seen in Sheet.of(position).seen.items()}
        looks = {v: Look(note=str(w), words=f"weight {w}") for v, w in weights.items()}
        total = f"The number beside a vertex is its weight. Total: {sum(weights.values())}."
        return replace(scene, vertices={**scene.vertices, **looks}, caption=scene.caption or total)

    def symmetry_key(self, position: Position, memory: Edge | None) -> Hashable:
        return _shape(position, memory)


class UrgentPainter(Painter):
    """Colour a vertex that sees the most colours, wherever Builder has just played.

    A vertex *sees* the colours of its neighbours. She has no guarantee.

    Examples
    --------
    >>> pb = lg.painter_builder
    >>> match = pb.Match(100, 7, pb.UrgentPainter(), pb.RandomBuilder())
    >>> match.play(games=5, seed=0).wins  # Painter's wins
    5
    """

    name = "Urgent Painter"

    def options(self, sheet: Sheet, spare: Iterable[Vertex]) -> Iterator[Advice]:
        vertex = sheet.heaviest()
        advice = _greedily(sheet, vertex, f"No uncoloured vertex sees more colours than {vertex}.")
        yield replace(advice, focus=[vertex])
