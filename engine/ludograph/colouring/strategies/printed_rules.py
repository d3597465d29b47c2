"""Alice's strategies exactly as Lemmas 56, 59 and 60 print them. Two of the three can be beaten."""

from collections.abc import Hashable, Iterable

from ...core import SKIP, Advice, Edge, Move, Position, Strategy
from ..rules import up_to_colours
from ..theory.shapes import Shape, components, recognise
from .answers import Pendant, candy_answer, pendants
from .view import View, among, edge_game


class _Printed(Strategy):
    """A strategy for one connected graph, which remembers Bob's last edge."""

    name = "The printed proof"
    families: tuple[str, ...]

    def shape(self, position: Position) -> Shape:
        parts = list(components(edge_game(position, type(self).__name__).edges))
        if len(parts) != 1 or (shape := recognise(parts[0], self.families)) is None:
            raise ValueError(f"{type(self).__name__} is for a {' or a '.join(self.families)}")
        return shape

    def begin(self, position: Position) -> None:
        self.shape(position)
        if edge_game(position, type(self).__name__).skipper != "Alice":
            raise ValueError(f'{type(self).__name__} needs skipper="Alice"')

    def remember(self, memory: Edge | None, position: Position, move: Move) -> Edge | None:
        return position.game.edge(*move.edge) if move.edge and position.turn == "Bob" else None


def _skip(why: str, focus: Iterable[Edge] = ()) -> list[Advice]:
    return [Advice(SKIP, f"{why}, so Alice skips.", focus)]


class PrintedGalaxyStrategy(_Printed):
    """The pairing of Lemma 59, which wins, and its extension in Lemma 60, which does not.

    It plays Alice, who must be allowed to skip. A single galaxy needs three or more triangles and
    paths together, and a double galaxy two or more.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", Lemmas 59 and 60.

    Examples
    --------
    >>> galaxy = lg.colouring.graphs.double_galaxy(1, 1, 0, 0)
    >>> game = lg.EdgeColouring(galaxy, 4, first="Bob", skipper="Alice")
    >>> bool(lg.verify(game, "Alice", lg.colouring.PrintedGalaxyStrategy()))
    False
    """

    families = ("single galaxy", "double galaxy")

    def begin(self, position: Position) -> None:
        super().begin(position)
        shape = self.shape(position)
        least = 3 if shape.family == "single galaxy" else 2
        if sum(shape.parameters[:2]) < least:
            raise ValueError(
                f"{type(self).__name__} needs at least {least} triangles and paths together"
            )

    def advise(self, position: Position, last: Edge | None) -> list[Advice]:
        if last is None:
            return _skip("Bob has not moved")
        view, shape = View(position), self.shape(position)
        parts = pendants(shape)
        arm = parts.pop(0) if shape.family == "double galaxy" else None
        ring = [part for part in parts if part.rims]
        vz = view.uncoloured(arm.spokes) if arm else []
        if arm and among(last, arm.rims) and vz:
            return _same_or_new(view, vz, None, "Bob coloured an edge at z", last)
        for j, part in enumerate(ring):
            if among(last, part.rims):
                colour = position.marks[last]
                if vz and sum(not view.uncoloured(each.rims) for each in ring) == 1:
                    return _same_or_new(view, vz, colour, "Bob coloured his first rim", last)
                spokes = view.uncoloured(ring[(j + 1) % len(ring)].spokes)
                why = "Bob coloured a rim, whose partner is a spoke of the next pendant"
                return _same_or_new(view, spokes, colour, why, last)
            if among(last, part.spokes):
                return self._after_spoke(view, ring, j, arm, last)
        return _skip("Bob's edge has no partner", [last])

    def _after_spoke(
        self, view: View, ring: list[Pendant], j: int, arm: Pendant | None, last: Edge
    ) -> list[Advice]:
        coloured = [len(part.spokes) - len(view.uncoloured(part.spokes)) for part in ring]
        if coloured[j] == 2:
            return _skip("Bob coloured the second spoke of a triangle", [last])
        if arm and all(coloured):
            why = "Every triangle and path now has a coloured spoke"
            return _same_or_new(view, view.uncoloured(arm.spokes), None, why, last)
        why = "Bob coloured a first spoke, whose partner is the rim of the previous pendant"
        rims = view.uncoloured(ring[j - 1].rims)
        return _same_or_new(view, rims, view.position.marks[last], why, last)

    def symmetry_key(self, position: Position, last: Edge | None) -> Hashable:
        return up_to_colours(position), last


def _same_or_new(
    view: View, edges: list[Edge], colour: int | None, why: str, last: Edge
) -> list[Advice]:
    """One of the edges, in Bob's colour if it fits and otherwise in any other: a free choice."""
    if same := [edge for edge in edges if colour and view.fits(edge, colour)]:
        reason = f"{why}. Alice repeats colour {colour} on"
        return [view.play(edge, colour, f"{reason} {view.name(edge)}.", [last]) for edge in same]
    return [
        view.play(edge, new, f"{why}. Alice gives {view.name(edge)} a new colour.", [last])
        for edge in edges
        for new in view.options(edge)
    ] or _skip(f"{why}, but the edge that she would take is coloured", [last])


class PrintedBookStrategy(_Printed):
    """Lemma 56 as printed: ignore the spine, and win the candy that remains with one colour fewer.

    Nothing holds Bob to the smaller set of colours, so a winning candy strategy is not enough.

    It plays Alice on a star book, and she must be allowed to skip.

    References
    ----------
    Andres and Fong, "Line game-perfect graphs", Lemma 56.

    Examples
    --------
    >>> book = lg.colouring.graphs.star_book(1, 2, 2)
    >>> game = lg.EdgeColouring(book, 4, first="Bob", skipper="Alice")
    >>> bool(lg.verify(game, "Alice", lg.colouring.PrintedBookStrategy()))
    False
    """

    families = ("star book",)

    def advise(self, position: Position, last: Edge | None) -> list[Advice]:
        if last is None:
            return _skip("Bob has not moved")
        view, shape = View(position), self.shape(position)
        hubs = shape.roles["v1"], shape.roles["v2"]
        sheets = [(v, w) for v in hubs for label, w in shape.roles.items() if label[0] == "w"]
        if among(last, [hubs]) or any(map(view.in_danger, sheets)):
            advice = candy_answer(view, shape, last)
            return [advice] if advice else []
        used = set(position.marks.values()) - {view.colour(hubs)}
        full = len(used) >= view.game.colours - 1
        reason = "No edge of the candy is in danger, so any move wins the game on the candy."
        for edge in (edge for edge in view.free if not among(edge, [hubs])):
            if colours := [c for c in view.options(edge) if c in used or not full]:
                return [view.play(edge, view.pick(colours), reason, ())]
        return _same_or_new(view, view.free[:1], None, "The candy needs no move", last)

    def symmetry_key(self, position: Position, last: Edge | None) -> Hashable:
        return up_to_colours(position), last
