"""Hex has no draw, and the first player wins."""

from collections.abc import Iterable
from string import ascii_lowercase

import networkx as nx

from ...core import Cell, Look, Move
from ...played import Choose, Fact, Option, Pick, Proof, Reply, wins
from ...played.scripts import script
from ...played.stage import Stage
from ...played.tasks import Objection
from ...solver import analyse, solve
from ..hexagons import Place, cell_name
from ..theory.hex_walk import on_board, walk_between
from ..vertex_switching import hex_game
from .walk_pictures import full_board, with_walk

_ROWS = "SSxSx", "xSSxS", "xxSxS", "SxxxS", "xSxSx"
_SHORT_WINS = "xSxSx", "xSSxx", "xxSxS", "SSxxS", "xSSxx"
_BLUE, _ORANGE = 1, 2


def _cells_of(stage: Stage, ink: int) -> set[Cell]:
    return {cell for cell, look in stage.looks.items() if look.ink == ink}


def _written(places: Iterable[Place]) -> str:
    return " ".join(dict.fromkeys(cell_name(p) for p in places if on_board(len(_ROWS), p)))


def _crosses(stage: Stage, cells: Iterable[Cell]) -> bool:
    parts = nx.connected_components(stage.graph.subgraph(cells))
    return any({"a", "e"} <= {cell[0] for cell in part} for part in parts)


def _no_orange_chain(stage: Stage, picked: tuple[Cell, ...]) -> Objection:
    if others := set(picked) - _cells_of(stage, _ORANGE):
        return "Pick only orange cells.", others
    if not _crosses(stage, picked):
        return "These cells do not yet join the left side to the right. Follow the arrow."
    return None


@script("balance/hex-has-no-draw", "Hex has no draw")
def no_draw(proof: Proof) -> None:
    n, board, other = len(_ROWS), full_board(_ROWS), full_board(_SHORT_WINS)
    walk, other_walk = (
        walk_between(n, _cells_of(Stage.of(each), _BLUE)) for each in (board, other)
    )
    pause = 5
    on_left, on_right, faced = map(cell_name, walk[pause - 1])
    blue_chain = _written(seam.blue for seam in other_walk)
    orange_chain = _written(seam.orange for seam in walk)

    def turn(label: str, ink: int, why: str) -> Option:
        return Option(label, lambda stage: faced in _cells_of(stage, ink), why)

    def never(label: str, blue_on_her_left: bool, why: str) -> Option:
        return Option(label, lambda _: not blue_on_her_left, why)

    proof.step(
        "Colour every cell, and count the four sides as coloured too. Call a border between blue "
        "and orange a *seam*. One seam runs in from each corner of the frame.",
        show=board,
    )
    proof.step(
        "Borders meet in threes, as where [these cells](b2 c2 b3) touch. If the "
        "three regions there have one colour, no seam comes to that point. Otherwise exactly two "
        "do. So seams never branch, and they end only at the four corners.",
    )
    proof.step(
        "A walker enters at the top left corner, and follows the seams. She has blue on her left "
        f"hand, now ${on_left}$, and orange on her right, now ${on_right}$. She faces ${faced}$. "
        "Which way does she turn?",
        show=with_walk(board, n, walk[:pause]),
        ask=Choose(
            turn("To her left", _ORANGE, "She turns left if the cell ahead is orange."),
            turn("To her right", _BLUE, "She turns right if the cell ahead is blue."),
        ),
        hints=["She must go on between a blue cell and an orange one."],
    )
    proof.step(
        "At each turn one hand stays on its region, and the other moves to a touching region of "
        "the same colour. She never returns to a point: the first such point would have too many "
        "seams. So she leaves at another corner. Which can it not be?",
        show=with_walk(board, n, walk[: pause + 4]),
        ask=Choose(
            never("Top right", True, "Leaving there, she has the blue top on her left hand."),
            never("Bottom left", True, "Leaving there, she has the blue bottom on her left hand."),
            never("Bottom right", False, "Leaving there, she would have orange on her left hand."),
        ),
        hints=["Blue stays on her left hand. Picture her walking out through each corner."],
    )
    proof.step(
        "Here she leaves at the top right. Her right hand started on the left side, and ends on "
        "the right side. Click an orange chain that joins them.",
        show=with_walk(board, n, walk),
        ask=Pick(orange_chain, _no_orange_chain, any_number=True),
        hints=["Take the orange cells that the arrow touches."],
    )
    proof.step(
        f"Whenever she leaves at the top right, [the cells on her right hand]({orange_chain}) "
        "contain an orange chain. Take those after she last touches the left side, until she next "
        "touches the right: each touches the next.",
        check=Fact("they cross", lambda stage: _crosses(stage, stage.cells(orange_chain))),
    )
    proof.step(
        "On this other board she leaves at the bottom left. Then, in the same way, "
        f"[the cells on her left hand]({blue_chain}) hold a blue chain from the top to the bottom. "
        "So somebody has a chain.",
        show=with_walk(other, n, other_walk),
        check=Fact(
            "they join the top to the bottom",
            lambda stage: nx.has_path(stage.graph.subgraph([*blue_chain.split(), *"st"]), *"st"),
        ),
    )
    proof.step(
        "They cannot both have a chain. Within the board, every curve from top to bottom meets "
        "every curve from left to right; we borrow this fact. Drawn through the centres of their "
        "cells, the two chains would share a cell.",
        check=Fact(
            "orange has no chain", lambda stage: not _crosses(stage, _cells_of(stage, _ORANGE))
        ),
    )


def _mirrored(cell: Cell) -> str:
    return cell_name((int(cell[1:]) - 1, ascii_lowercase.index(cell[0])))


def _mirror_keeps_neighbours(stage: Stage) -> bool:
    cells = stage.graph.subgraph(set(stage.graph) - {"s", "t"})
    return all(cells.has_edge(_mirrored(u), _mirrored(v)) for u, v in cells.edges)


@script("balance/first-player-wins-hex", "The first player steals a strategy")
def stealing(proof: Proof) -> None:
    empty = hex_game(4)
    winners = [move.vertex for move in analyse(empty).best]

    def not_the_image(stage: Stage, move: Move) -> Objection:
        if move.vertex == _mirrored("d2"):
            return None
        return "The mirror swaps columns with rows, and d2 is in column 4 and row 2.", "d2"

    def a1_wins(_stage: Stage) -> bool:
        return solve(empty.start.after(Move(vertex="a1"))).winner == "Short"

    proof.step(
        "Let Short start. The game is finite, hides nothing, and has no draw. So by backward "
        "induction one player has a winning strategy. Suppose that it is Cut, who moves second.",
        show=empty,
    )
    proof.step(
        "Say that her strategy answers [c1](c1) with [d2](d2). Now reflect the board in "
        "[its long diagonal](a1 b2 c3 d4), and swap the colours. Touching cells still touch, and "
        "her two sides become his.",
        play="c1 d2",
        check=Fact("the mirror keeps neighbours", _mirror_keeps_neighbours),
    )
    proof.step(
        "So the mirror image of her strategy is a plan with which *Short* wins moving second. She "
        "answered [c1 with d2](c1 d2). If Cut opens at [a3](a3), the image of c1 in "
        "[the diagonal](a1 b2 c3 d4), what does he answer?",
        show=hex_game(4, first="Cut"),
        play="a3",
        ask=Reply("b4", objection=not_the_image),
        hints=["It answers with the mirror image of d2."],
    )
    proof.step(
        "But Short has to start. He claims any cell, say a1, and forgets it. In his mind the board "
        "is empty and Cut starts, so he can follow the plan: he answers a3 with b4.",
        show=empty,
        play="a1 a3 b4",
        note={"a1": "extra"},
    )
    proof.step(
        "Cut takes b2. Say the plan now asks for the forgotten a1, which he has already. He "
        "remembers it, claims any cell that is still free, say d1, and forgets that one instead.",
        play="b2 d1",
        wipe=True,
        note={"d1": "extra"},
    )
    proof.step(
        "In his mind he wins. On the real board Cut has the same cells, and he has those of the "
        "plan and perhaps [one more](d1). An extra cell spoils no chain, so he really wins, "
        "however Cut plays.",
    )
    proof.step(
        "So he beats even her winning strategy, which is absurd. She has none, and therefore Short "
        "has one. Does it follow that [a1](a1) is a winning first move?",
        show=empty,
        ask=Choose(
            Option(
                "Yes: any cell would do",
                a1_wins,
                "Any cell would do if there were a plan to steal. But there is none.",
            ),
            Option(
                "No",
                lambda stage: not a1_wins(stage),
                "The stolen plan does not exist. In fact a1 loses on this board.",
            ),
        ),
    )
    proof.step(
        "The proof names no move. On this board a search finds that just "
        f"[these {len(winners)} first moves]({' '.join(winners)}) win. If Cut starts, the mirror "
        "gives her the win.",
        paint={" ".join(winners): Look(symbol="★", words="a winning first move")},
        side="Short",
        check=wins("Short"),
    )
