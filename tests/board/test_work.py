"""Every widget that holds work finds it again, and no other widget does."""

import csv
import re

import ipywidgets as widgets
import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph.course import FindWinningMove, WhoWins, WinThisGame, progress
from ludograph.records import links
from ludograph_widgets.board import stores, work
from ludograph_widgets.cli import main
from ludograph_widgets.panels import home_page, review
from ludograph_widgets.panels import progress as progress_panel
from ludograph_widgets.panels.editor import Editor
from ludograph_widgets.panels.parts import Slider
from panel_driving import boards, click, find, labelled, press, text

SQUARE = lg.TotalDomination(nx.cycle_graph(4), "Staller")
PATH = lg.EdgeColouring(nx.path_graph("abcd"), 2)
LESSON = "03-when-bob-may-wait.ipynb"
ONE_DONE = re.compile(r">1 of \d+ done")


@pytest.fixture
def new_kernel(monkeypatch, tmp_path):
    """Call it to forget all but the files."""

    def start(page=LESSON):
        (tmp_path / page).parent.mkdir(exist_ok=True)
        store = stores.FileStore(tmp_path / page)
        for module in (work, home_page, progress_panel):
            monkeypatch.setattr(module, "store", lambda: store)
        work._holders.clear()
        return store

    return start


def picture(panel):
    return find(panel, lw.Picture)[0]


def set_up(board):
    board.handle({"do": "set_up"})
    click(board, ("a", "b"))


def answer_wrongly_and_play(panel):
    press(panel, "Staller")
    click(boards(panel)[0], 0)


def close_a_case(panel):
    click(panel.board, 0)
    press(panel, "Let the machine check these cases")
    panel.board.handle({"do": "restart"})


def flip(panel):
    click(picture(panel), (0, 1))
    labelled(panel, "Target index").value = 0


def open_another_game(panel):
    code = links.pack(lg.Record(SQUARE, [lg.Move(vertex=0)]))
    panel.board.handle({"do": "open_link", "code": code})


def pick_a_large_wheel(panel):
    labelled(panel, "Graph").label = lg.graphs["wheel"].title
    find(panel, Slider)[0].value = 8


def draw_a_graph_for_another_test(panel):
    press(panel, "Edit the graph")
    find(panel, Editor)[0].handle({"do": "add"})
    press(panel, "Edit the graph")
    labelled(panel, "Test").value = "plain"


def type_a_graph_and_leave_it(panel):
    press(panel, "Type a graph")
    labelled(panel, "Edges").value = "x-y, y-z"
    press(panel, "Use this graph")
    press(panel, "Type a graph")
    pick_a_large_wheel(panel)


def classifier():
    tests = {"line perfect": lg.colouring.is_line_perfect, "plain": lg.Scene}
    return lw.classify(tests, nx.cycle_graph(5))


KINDS = {
    "gallery": (lw.gallery, pick_a_large_wheel),
    "drawn graph": (classifier, draw_a_graph_for_another_test),
    "typed graph": (classifier, type_a_graph_and_leave_it),
    "board": (lambda: lw.play(PATH), lambda board: click(board, ("a", "b"))),
    "set-up": (lambda: lw.play(PATH), set_up),
    "seats": (
        lambda: lw.play(PATH),
        lambda board: board.handle({"do": "seat", "player": "Bob", "choice": 2}),
    ),
    "replay": (
        lambda: lw.replay(lg.Record(SQUARE, [lg.Move(vertex=0), lg.Move(vertex=2)])),
        lambda board: board.handle({"do": "redo"}),
    ),
    "who wins": (lambda: lw.ask(WhoWins(SQUARE)), answer_wrongly_and_play),
    "winning move": (
        lambda: lw.ask(FindWinningMove(PATH)),
        lambda panel: click(boards(panel)[0], ("b", "c")),
    ),
    "win this game": (
        lambda: lw.ask(WinThisGame(PATH)),
        lambda panel: click(boards(panel)[0], ("a", "b")),
    ),
    "walker": (lambda: lw.walk(SQUARE, "Dominator", lg.Pairing([(0, 2), (1, 3)])), close_a_case),
    "pairing": (
        lambda: lw.build_pairing(nx.cycle_graph(4)),
        lambda panel: [click(panel.picture, v) for v in (0, 2)],
    ),
    "sketch": (
        lambda: lw.sketch(lg.colouring.is_line_perfect, 4),
        lambda panel: click(picture(panel), ("a", "c")),
    ),
    "flips": (lambda: lw.flip_edges(nx.complete_graph(4)), flip),
    "tree": (lambda: lw.game_tree(PATH), lambda panel: panel.label_more()),
    "playground": (lw.explore, open_another_game),
    "review": (lambda: lw.review(lg.Record(PATH), follow_links=True), open_another_game),
}


def looks(panel):
    """All that a learner sees of it, but for a strategy's reason for the last move."""
    views = [{**each.view, "reason": None} for each in find(panel, lw.Picture)]
    buttons = [each.description for each in find(panel, widgets.Button)]
    menus = [(each.options, each.label) for each in find(panel, widgets.Dropdown)]
    return views, text(panel), buttons, menus, [each.value for each in find(panel, Slider)]


@pytest.mark.parametrize("kind", KINDS)
def test_work_comes_back_in_a_new_kernel_and_an_edited_lesson(new_kernel, kind):
    make, change = KINDS[kind]
    new_kernel()
    fresh = looks(before := make())
    change(before)
    assert looks(before) != fresh
    new_kernel()
    inserted = lw.play(lg.EdgeBalance(nx.cycle_graph(4)))
    assert looks(make()) == looks(before)
    assert not inserted.record.moves and looks(make()) == fresh  # nor does its twin get it


def test_a_script_keeps_nothing():
    (first := lw.play(PATH, opponent="person")).handle({"do": "cell", "id": "e0_1"})
    first.close()
    assert first.record.moves and not lw.play(PATH, opponent="person").record.moves


def test_a_script_computes_no_state_as_it_plays(monkeypatch):
    board = lw.play(PATH, opponent="person")
    monkeypatch.setattr("ludograph_widgets.board.widget.encode_move", pytest.fail)
    click(board, ("a", "b"))
    assert len(board.record.moves) == 1


@pytest.mark.filterwarnings("error:Your work will not be kept")
def test_a_lesson_reads_no_other_lessons_file(new_kernel, tmp_path):
    (tmp_path / "01-other.work.json").write_text("damaged")
    store = new_kernel()
    click(lw.play(PATH), ("a", "b"))
    with pytest.warns(UserWarning, match="01-other"):
        assert list(store.pages) == [LESSON]


@pytest.mark.parametrize("store_first", [True, False])
def test_review_hides_its_example_until_a_kept_game_could_have_come(monkeypatch, store_first):
    store = stores.BrowserStore()
    for module in (work, review):
        monkeypatch.setattr(module, "store", lambda: store)
    panel = lw.review(lg.Record(PATH), follow_links=True)
    messages = [(store.link, {"page": "r.ipynb", "pages": {}}), (panel.board, {"do": "watching"})]
    for widget, message in messages if store_first else reversed(messages):
        assert "lg-waiting" in panel._dom_classes
        widget._handle_custom_msg(message, [])
    assert "lg-waiting" not in panel._dom_classes


@pytest.mark.parametrize(
    "damage",
    [{"own": [7]}, {"own": [{"vertices": 1}]}, {"chosen": -9}, {"chosen": "Gone"}, {"values": 3}],
)
def test_a_choice_that_does_not_fit_leaves_a_fresh_classifier(new_kernel, damage):
    store = new_kernel()
    fresh = looks(panel := classifier())
    pick_a_large_wheel(panel)
    ((name, entry),) = store.pages[LESSON].items()
    entry["state"]["graph"] |= damage
    store.add({LESSON: {name: entry}})
    new_kernel()
    assert looks(classifier()) == fresh


def test_a_refutation_never_shows_an_earlier_game(new_kernel):
    def attack():
        press(panel := lw.build_pairing(nx.cycle_graph(6)), "Attack my pairing")
        return boards(panel)[0]

    new_kernel()
    line = (board := attack()).record
    board.handle({"do": "go_to", "cursor": 0})
    click(board, 3)
    new_kernel()
    assert attack().record == line


@pytest.mark.parametrize("message", ["open_link", "load"])
@pytest.mark.parametrize("moves", [0, 1])
def test_a_position_opens_as_it_was_saved(message, moves):
    game = lg.EdgeColouring(nx.path_graph(5), 3, first="Alice" if moves else "Bob")
    record = lg.Record(game, game.start.moves[:moves])
    board = lw.explore().board
    details = {"code": links.pack(record)}, {"data": record.to_json().encode()}
    board.handle({"do": message, **details[message == "load"]})
    assert board.record == record and "Play on from here" in board.view["prompt"]
    board.handle({"do": "play_on"})
    assert len(board.record.moves) == moves + 1


@pytest.mark.parametrize("state", [None, 7, {"moves": []}, "other moves"])
def test_a_state_that_does_not_fit_leaves_a_fresh_board(new_kernel, state):
    store = new_kernel()
    click(lw.play(PATH, opponent="person"), ("a", "b"))
    ((name, entry),) = store.pages[LESSON].items()
    if state == "other moves":
        state = {**entry["state"], "moves": [{"vertex": "z"}]}
    store.add({LESSON: {name: {**entry, "state": state}}})
    new_kernel()
    assert lw.play(PATH, opponent="person").position == PATH.start


@pytest.mark.parametrize("content", ['{"ludograph_work": 2}', '{"ludograph_wo'])
def test_a_newer_or_damaged_file_is_named_and_never_overwritten(new_kernel, tmp_path, content):
    (path := tmp_path / LESSON.replace(".ipynb", ".work.json")).write_text(content)
    with pytest.warns(UserWarning, match=f"will not be kept in {path.name}"):
        new_kernel()
    click(lw.play(PATH), ("a", "b"))
    assert path.read_text() == content


def test_progress_is_shown_moved_handed_in_and_cleared(new_kernel, tmp_path, capsys):
    new_kernel()
    press(lw.ask(WhoWins(SQUARE)), "Dominator")
    press(lw.ask(WhoWins(PATH)), "Bob")
    new_kernel("dashboards/home.ipynb")
    home = lw.home()
    assert ONE_DONE.search(text(home)) and f'"lg-onward" href="../{LESSON}"' in text(home)
    controls = home.children[3]
    labelled(home, "Your name, to hand in").value = "=Zoë"
    handed_in = controls.download.text

    press(home, "Clear all")
    press(home, "Keep it")
    assert list(tmp_path.glob("*.work.json"))
    press(home, "Clear all")
    press(home, "Erase my work")
    assert not list(tmp_path.glob("*.work.json")) and not ONE_DONE.search(text(home))

    controls.upload.handle({"name": "x.json", "data": b"{}"})
    assert "not a progress file" in text(home)
    controls.upload.handle({"name": "x.json", "data": handed_in.encode("utf-16")})
    assert ONE_DONE.search(text(home))
    new_kernel()
    assert "Take Bob" in text(lw.ask(WhoWins(PATH)))

    (folder := tmp_path / "class").mkdir()
    (folder / "a.json").write_text(handed_in)
    (folder / "Bo.json").write_text(progress.to_json({}))
    (folder / "notes.txt").write_text("hello")
    assert main(["progress", str(folder), "-o", str(table := tmp_path / "class.csv")]) == 0
    assert "Left out notes.txt: the file is of another kind" in capsys.readouterr().out
    assert list(csv.reader(table.read_text(encoding="utf-8-sig").splitlines())) == [
        ["Learner", "File", "03-when-bob-may-wait", "All"],
        ["'=Zoë", "a.json", "1", "1"],
        ["Bo", "Bo.json", "", "0"],
    ]


def test_a_loaded_file_cannot_write_outside_the_course(new_kernel, tmp_path):
    entry = {"state": None, "done": True, "changed": 1.0}
    new_kernel().add({"../../elsewhere.ipynb": {"x": entry}})
    assert [path.name for path in tmp_path.iterdir()] == ["elsewhere.work.json"]


def test_the_later_work_wins_and_done_stays_done():
    old, new = ({"state": t, "done": t == 1, "changed": t} for t in (1, 2))
    assert progress.merged(old, new) == progress.merged(new, old) == {**new, "done": True}


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ('"Al"', "null", '"learner" must be a name in quotation marks, not null'),
        ('"Al",', '"Al",,', "damaged or cut short, at line 1, column 39"),
        ("2.5", '"2.5"', "'board-1' in 'p.ipynb' must have .* a number for \"changed\""),
        ("2.5", "NaN", "'board-1' in 'p.ipynb'"),
        ("false", '"N/A"', "'board-1' in 'p.ipynb'"),
        ('"pages"', '"Pages"', '"pages" must hold'),
    ],
)
def test_a_damaged_progress_file_is_refused_with_the_place(right, wrong, words):
    pages = {"p.ipynb": {"board-1": {"state": [], "done": False, "changed": 2.5}}}
    with pytest.raises(ValueError, match=words):
        progress.from_bytes(progress.to_json(pages, "Al").replace(right, wrong).encode())


@pytest.mark.parametrize("opponent", ["person", "perfect"])
@pytest.mark.parametrize("failing_move", [1, 2])
def test_an_error_in_a_students_rule_is_shown_with_its_line(opponent, failing_move):
    class Slip(lg.TotalDomination):
        def score(self, position):
            return wnner if len(position.marks) == failing_move else None  # noqa: F821

    board = lw.play(Slip(nx.cycle_graph(6)), opponent=opponent)
    for vertex in range(failing_move if opponent == "person" else 1):
        click(board, vertex)
    assert "NameError" in board.view["complaint"]
    assert "in score: return wnner if" in board.view["complaint"]
    assert len(board.record.moves) == failing_move - 1 and not board.view["busy"]


def test_play_from_here_leaves_the_machine_waiting():
    set_up(board := lw.play(PATH))
    board.handle({"do": "setup_first", "choice": "Bob"})
    board.handle({"do": "setup_done"})
    assert board.position.turn == "Bob" and board.view["paused"] and not board.record.moves
