"""The scripts, the widgets and ``board/protocol.py`` say the same thing."""

import pkgutil
import re
from importlib import import_module
from pathlib import Path
from typing import get_args, get_type_hints, is_typeddict

import anywidget
import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph.core.json_types import fits
from ludograph_widgets.board import protocol
from ludograph_widgets.board.page import PageWidget, static
from ludograph_widgets.panels.editor import Editor
from ludograph_widgets.panels.proof_player import Stepper
from panel_driving import click
from random_games import NAMES, random_record

MODULES = [
    import_module(each.name)
    for each in pkgutil.walk_packages(lw.__path__, "ludograph_widgets.")
    if each.name.split(".")[1] in ("board", "panels", "assignments")
]
WIDGETS = {
    member
    for module in MODULES
    for member in vars(module).values()
    if isinstance(member, type) and issubclass(member, anywidget.AnyWidget)
}
ENTRIES = {
    widget: found[-1]
    for widget in sorted(WIDGETS, key=str)
    if (found := re.findall(r'widget\("(\w+\.js)"', vars(widget).get("_esm", "")))
}
GAME = lg.VertexColouring(nx.path_graph(4), 3)


def modules(entry):
    """A script's source by its name, with the sources of all that it imports."""
    imported = map(modules, re.findall(r'from "\./(.+?)"', static(entry)))
    return {name: text for each in imported for name, text in each.items()} | {entry: static(entry)}


def code(widget):
    return re.sub(r"(?m)(^| )// .*", "", "".join(modules(ENTRIES[widget]).values()))


def messages(widget):
    """Each message that a widget accepts, as (its action or None, its fields, the required)."""
    for kind in filter(None, get_args(widget.accepts) or [widget.accepts]):
        fields = get_type_hints(kind)
        for action in get_args(fields.get("do")) or [None]:
            yield action, fields.keys() - {"do", "data"}, kind.__required_keys__ - {"do"}


def test_every_widget_and_every_script_is_covered():
    assert all(issubclass(widget, PageWidget) for widget in WIDGETS)
    used = {name for entry in ENTRIES.values() for name in modules(entry)}
    scripts = {f.name for f in Path(*lw.__path__, "static").glob("*.js")}
    shared = {"loader.js", "library.js", "connection.js", "slow_browser.js", "run_all.js"}
    assert used | shared | modules("guide.js").keys() == scripts


@pytest.mark.parametrize("widget", ENTRIES)
def test_a_script_sends_exactly_the_messages_that_are_defined(widget):
    defined, sent = list(messages(widget)), set()
    for body in re.findall(r"(?:send\(\{|\{(?= do:)) (.*?) \}", code(widget)):
        action = (re.findall(r'^do: "(\w+)"', body) or [None])[0]
        keys = set(re.findall(r"(?:^|, )(\w+)", re.sub(r"\(.*?(\)|$)|\[.*?\]", "", body))) - {"do"}
        fitting = {
            k for k, (a, most, least) in enumerate(defined) if a == action and least <= keys <= most
        }
        assert fitting, body
        sent |= fitting
    assert sent == set(range(len(defined)))


@pytest.mark.parametrize("widget", ENTRIES)
def test_a_script_reads_exactly_the_traits_that_are_defined(widget):
    states = [each for each in widget.__mro__ if each.__module__ == protocol.__name__]
    read = re.findall(r'(?:model\.[gs]et\(|follow\(model, )"(\w+)"', code(widget))
    assert set(read) == set(states[0].class_trait_names(sync=True))


@pytest.mark.parametrize(
    ("widget", "name", "kind"),
    [
        (lw.Picture, "view", protocol.PictureView),
        (lw.Board, "view", protocol.BoardView),
        (lw.Board, "reply", protocol.Reply),
        (Stepper, "view", protocol.ProofView),
        (Editor, "sketch", protocol.EditorView),
    ],
)
def test_a_script_reads_exactly_the_fields_that_are_defined(widget, name, kind):
    text = code(widget).replace(f'model.get("{name}")', name)
    read = set(re.findall(rf"\b{name}\.(\w+)", text))
    listed = re.findall(rf"\{{ ([\w, ]+) \}} = {name};", text) + re.findall(r"lines\.(\w+)", text)
    listed += re.findall(r"lines = \{ (\w+)", text) + re.findall(r"NOTES = (.*)", text)
    read |= set(re.findall(r"\w+", " ".join(listed))) if name == "view" else set()
    assert read == get_type_hints(kind).keys() - {"data"}


@pytest.mark.parametrize("name", NAMES)
def test_a_boards_view_has_its_declared_type(name):
    board = lw.replay(random_record(name, 1), hints="always")
    for action in ("redo", "verdict", "set_up"):
        board.handle({"do": action})
        assert fits(board.view, protocol.BoardView) and not board.view["complaint"]


def test_every_field_has_a_comment():
    lines = Path(protocol.__file__).read_text(encoding="utf-8").splitlines()
    fields = [k for k, line in enumerate(lines) if re.match(r"    (?!do:)\w+(: | = )", line)]
    assert len(fields) > sum(map(is_typeddict, vars(protocol).values()))
    assert [lines[k] for k in fields if not lines[k + 1].startswith('    """')] == []


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ({"do": "resign"}, "'resign'} is unknown or malformed"),
        ({"do": "go_to"}, "malformed"),
        ({"do": "go_to", "cursor": "0"}, "malformed"),
        ({"do": "undo", "twice": True}, "malformed"),
        ({"do": ["undo"]}, "malformed"),
        (None, "malformed"),
        ({"do": "cell", "id": "v9"}, "no cell 'v9'"),
        ({"do": "seat", "player": "Eve", "choice": 1}, "not 'Eve'"),
        ({"do": "export", "choice": "bmp"}, "no format 'bmp'"),
    ],
)
def test_a_bad_message_is_a_complaint_and_loses_nothing(message, words):
    board = lw.play(GAME, opponent="person")
    click(board, 1)
    before = board.view
    board.handle(message)
    assert words in board.view["complaint"] and board.view | {"complaint": ""} == before


@pytest.mark.parametrize(
    "message",
    [{"do": "explode"}, {"do": "delete"}, {"do": "join", "ends": [1, 1]}, {"do": "add", "to": [1]}],
)
def test_the_editor_refuses_a_bad_message_and_keeps_its_graph(message):
    editor = Editor(nx.path_graph(3), pytest.fail)
    before = editor.graph
    with pytest.raises(ValueError, match="malformed"):
        editor.handle(message)
    assert editor.graph is before
