"""The worked solutions of the Hex lessons are read from their words, and held to the rules."""

import json
import re
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import networkx as nx
import pytest

import ludograph as lg
from ludograph.balance import hex_game
from ludograph.balance.claims import evidence
from ludograph.balance.proofs.walk_pictures import full_board
from ludograph_widgets.drawing.composition import CellState, style_of
from ludograph_widgets.drawing.geometry import Geometry, cell_id

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
CELL = r"[a-d][1-4]"


def questions(lesson):
    cells = json.loads((NOTEBOOKS / lesson).read_bytes())["cells"]
    sources = ("".join(cell["source"]) for cell in cells)
    names = {**vars(lg.course), "hex_game": hex_game, "lw": SimpleNamespace(ask=lambda q: q)}
    return [eval(source, names) for source in sources if source.startswith("lw.ask(")]


def pairs_in(words):
    return re.findall(f"({CELL})/({CELL})", words)


def outcomes(sentence):
    """What Short may end up with: one of the sentence's threats, and a cell of each pair."""
    if ", or " not in sentence:
        return list(product(*pairs_in(sentence)))
    threats = sentence.partition(":")[2].split(", or ")
    return [
        (re.search(CELL, threat)[0], *chosen)
        for threat in threats
        for chosen in product(*pairs_in(threat))
    ]


def cells_used(sentence):
    """Each threat's first move, and the pairs."""
    threats = sentence.partition(":")[2].split(", or ") if ", or " in sentence else []
    return [re.search(CELL, threat)[0] for threat in threats] + [*sum(pairs_in(sentence), ())]


def joined(position, cells):
    held = {"s", "t", *position.marks.of("Short"), *cells}
    return nx.has_path(position.game.graph.subgraph(held), "s", "t")


@pytest.mark.parametrize("puzzle", questions("17b-hex.ipynb"), ids=lambda q: q.prompt[0])
def test_a_puzzle_has_one_winning_move_and_its_solution_wins(puzzle):
    first = lg.Move(vertex=re.match(f"Play ({CELL})", puzzle.solution)[1])
    assert lg.analyse(puzzle.position).best == (first,)
    position, links = puzzle.position.after(first), puzzle.solution.split(". ")
    used = [cell for link in links for cell in cells_used(link)]
    assert len(set(used)) == len(used) and not any(cell in position.marks for cell in used)
    endings = [sum(parts, ()) for parts in product(*map(outcomes, links))]
    assert all(joined(position, cells) for cells in endings)
    assert not joined(position, ())


def test_cuts_pairing_wins_on_the_narrow_board():
    narrow = questions("17c-why-hex-is-hard.ipynb")[1]
    pairs, free = pairs_in(narrow.solution), set(narrow.position.free)
    assert sorted(sum(pairs, ())) == sorted(free)
    assert not any(joined(narrow.position, free - set(hers)) for hers in product(*pairs))


def test_the_check_of_no_draw_notices_a_board_of_squares(monkeypatch):
    def squares(n):
        board = lg.graphs["hex"](n)
        slanting = [(u, v) for u, v in board.edges if len(u + v) > 3 and not {*u} & {*v}]
        board.remove_edges_from(slanting)
        return board

    monkeypatch.setattr(evidence, "hex_board", squares)
    assert not evidence.hex_has_no_draw()


def test_a_tile_lit_in_its_own_colour_shows_it():
    board = full_board(["Sx", "xS"])
    geometry = Geometry(board.graph, board.tiling)
    style = style_of(geometry, cell_id(geometry, "a1"), CellState(lg.Look(ink=1, halo=1)))
    assert style.marks[0].paint.stroke != style.body.fill
