"""Work that version 1 kept. It is never regenerated: every release must bring all of it back."""

import shutil
from pathlib import Path

import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph.course import FindWinningMove, WhoWins, WinThisGame, progress
from ludograph_widgets.board import stores, work
from ludograph_widgets.cli import main
from panel_driving import boards, find, text

KEPT = Path(__file__).with_name("version-1") / "work"
SQUARE = lg.TotalDomination(nx.cycle_graph(4), "Staller")
PATH = lg.EdgeColouring(nx.path_graph("abcd"), 2)


def lesson():
    return {
        "board": lw.play(PATH, opponent="person"),
        "set-up": lw.play(PATH),
        "replay": lw.replay(lg.Record(SQUARE, [lg.Move(vertex=0), lg.Move(vertex=2)])),
        "who wins": lw.ask(WhoWins(SQUARE)),
        "winning move": lw.ask(FindWinningMove(PATH)),
        "win this game": lw.ask(WinThisGame(PATH)),
        "walker": lw.walk(SQUARE, "Dominator", lg.Pairing([(0, 2), (1, 3)])),
        "pairing": lw.build_pairing(nx.cycle_graph(4)),
        "sketch": lw.sketch(lg.colouring.is_line_perfect, 4),
        "flips": lw.flip_edges(nx.complete_graph(4)),
        "tree": lw.game_tree(PATH),
        "playground": lw.explore(),
        "review": lw.review(lg.Record(PATH), follow_links=True),
    }


def cells_played(panel):
    return [move.cell for move in boards(panel)[0].record.moves]


@pytest.mark.parametrize("file", ["30-mine.work.json", "progress.json"])
def test_every_widget_finds_its_work(file, tmp_path, monkeypatch):
    pages, _ = progress.from_bytes((KEPT / file).read_bytes())
    if file.endswith(progress.SUFFIX):
        shutil.copy(KEPT / file, tmp_path)
    store = stores.FileStore(tmp_path / "30-mine.ipynb")
    if file == "progress.json":
        store.add(pages)
    monkeypatch.setattr(work, "store", lambda: store)
    work._holders.clear()
    found = lesson()
    assert pages["30-mine.ipynb"].keys() <= set(work._holders)
    assert cells_played(found["board"]) == [("a", "b")]
    assert found["set-up"].tools.setup.game.preset == {("a", "b"): 1}
    assert cells_played(found["replay"]) == cells_played(found["playground"]) == [0]
    assert cells_played(found["review"]) == [0]
    assert "✓" in text(found["who wins"])
    assert cells_played(found["winning move"])[0] == ("b", "c")
    assert cells_played(found["win this game"])[0] == ("a", "b")
    assert "Every case is closed" in text(found["walker"])
    assert found["pairing"].pairs == ((0, 2),)
    assert "Click a dashed line" not in find(found["sketch"], lw.Picture)[0].view["caption"]
    assert list(found["flips"].labelling.blue) == [(0, 1)]
    assert len(found["tree"].scores) > 0 and 0 not in found["tree"].scores


def test_a_progress_file_is_tabulated(tmp_path):
    shutil.copy(KEPT / "progress.json", tmp_path)
    assert main(["progress", str(tmp_path), "-o", str(table := tmp_path / "class.csv")]) == 0
    row = table.read_text(encoding="utf-8-sig").splitlines()[1]
    assert row == '"Zoë","progress.json","3","3"'
