"""The strategy in the printed proof of Theorem 1.6. It can be beaten, even on a band."""

from ...core import Advice, Move, Position, Strategy, Vertex
from ...core.arguments import whole_number


class PrintedBandStrategy(Strategy):
    """Dominator's printed rules on ``graphs.band(m)``, moving second. Staller wins if m ≥ 5.

    Parameters
    ----------
    m
        The number of vertices on each side of the band.

    References
    ----------
    Forcan and Mikalački, "Maker–Breaker total domination games on cubic graphs", the proof of
    Theorem 1.6.

    Examples
    --------
    >>> game = lg.TotalDomination(lg.domination.graphs.band(5), first="Staller")
    >>> bool(lg.verify(game, "Dominator", lg.domination.PrintedBandStrategy(5)))
    False
    """

    name = "As printed"

    def __init__(self, m: int) -> None:
        self.m = whole_number("m", m, 3)
        self._beside = {
            f"{side}{i + 1}": (f"{side}{(i - 1) % m + 1}", f"{side}{(i + 1) % m + 1}")
            for side in "uv"
            for i in range(m)
        }

    def begin(self, position: Position) -> Vertex:
        if set(position.game.vertices) != self._beside.keys():
            raise ValueError(f"this strategy plays on graphs.band({self.m})")
        return None

    def remember(self, memory: Vertex, position: Position, move: Move) -> Vertex:
        return move.vertex if position.turn == "Staller" else None

    def advise(self, position: Position, memory: Vertex) -> Advice:
        graph, marks = position.game.graph, position.marks
        if memory is None:
            return Advice(position.moves[0], "Staller has not moved, so any vertex will do.")
        for his in graph[memory]:
            for hers in (v for v in self._beside[his] if v in graph[memory]):
                if (marks.get(his), marks.get(hers)) == ("Dominator", "Staller"):
                    for other in (v for v in graph[his] if v in graph[hers] and v not in marks):
                        reason = (
                            f"Rule 1: {memory} is a common neighbour of his {his} and her {hers}, "
                            "so Dominator takes their other common neighbour."
                        )
                        return Advice(Move(vertex=other), reason, (his, hers, memory))
        for v, where in zip(self._beside[memory], ("before", "after"), strict=True):
            if v not in marks:
                reason = f"Rule 2: Dominator takes the vertex just {where} {memory}."
                return Advice(Move(vertex=v), reason, (memory, v))
        near = (v for his in marks if marks[his] == "Dominator" for v in graph[his])
        spare = next((v for v in near if v not in marks), position.moves[0].vertex)
        return Advice(Move(vertex=spare), "No rule applies, so he takes a free vertex.")
