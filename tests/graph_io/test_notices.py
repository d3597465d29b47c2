"""What was skipped or assumed is told: in Python, on the command line, and on upload."""

import io
import warnings

import openpyxl
import pytest

import ludograph_widgets as lw
from ludograph.graph_io import GraphFileError, parse_graph
from ludograph_widgets.cli import main
from ludograph_widgets.panels.upload import Upload
from panel_driving import find, press, text

FRIENDS = "Name,Friend\nAda,Bo\nBo,Cy\n"
ROADS = "Week 4 graph\nErste,Zweite,km\n1,2,50\n1,3,70\n3,2,20\n"
GAME = ["--game", "edge-balance"]


def told(data, **options):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        parse_graph(data, "mine.txt", **options)
    return [str(each.message) for each in caught]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (ROADS, "Skipped as a title: line 1 ('Week 4 graph')"),
        (ROADS, "Taken as a header: line 2 ('Erste, Zweite, km'); use format=\"edgelist\" if"),
        (ROADS, "Ignored: column 3 ('km')"),
        ("start,end\nUlm,Hof", "Taken as a header: line 1"),
        ("x,y\na,b\nb,c", "Taken as an edge: line 1 ('x, y')"),
        ("4 4\n1 2\n1 3\n2 3\n3 4", "Taken as the graph's size: line 1 ('4, 4')"),
        ("ulm;hof\nhof;aue;gera", "column 3 ('gera'); use format=\"adjlist\""),
        ("from,to\na,b\nTotal", "Skipped as no edge: line 3 ('Total')"),
        ("1,2\n#1,4\n2,3", "Skipped as a comment: line 2 ('#1, 4')"),
        ("1 2 {'w': 1}\n2 3 {}", "attributes"),
        ("Mine\n,a,b,c,Sum\na,0,1,0,1\nb,1,0,1,2\nc,0,1,0,1\nSum,1,2,1", "line 6 ('Sum, 1, 2, 1')"),
        (",a,b,c,Sum\na,0,1,0,1\nb,1,0,1,2\nc,0,1,0,1", "Ignored: column 5 ('Sum')"),
        ("My graph\n1-2, 2-3", "title: line 1 ('My graph')"),
        ("1: 2\n2: 1\nGirth: 0", "line 3 ('Girth: 0')"),
        ("[(1, 2, 7), (2, 3, 9)]", "third item"),
        ('{"points": ["a", "b", "c"], "edges": [["a", "b"]]}', "the list 'points'"),
        ("1 Bern\n2 Bern\n#\n1 2", "ids, not by labels such as 'Bern', since"),
        ('graph { 1 [label="Bern"]; 1 -- 2 }', "ids, not by labels such as 'Bern'"),
        ('{"nodes": [{"id": 1, "label": "Bern"}], "edges": []}', "labels such as 'Bern'"),
        ("# Nodes: 4 Edges: 2\n1 2\n2 3", "states 4 vertices, but only 3"),
        ("*Vertices 2\n*Edges\n1 2\n*Vector x\n*Vertices 2\n5\n6", "line 4 ('*Vector, x')"),
        ("%%MatrixMarket matrix coordinate real symmetric\n2 2 1\n2 1 7", "taken as one edge"),
    ],
)
def test_one_warning_names_the_file_and_what_was_done(data, words):
    (message,) = told(data)
    assert message.startswith("mine.txt: ") and words in message


@pytest.mark.parametrize(
    "data",
    ["1 2\n2 3", "From,To\na,b", "# mine\na-b", "1 2 {}", "0 1\n1 0", "a: b", "graph { a [x=1] }"],
)
def test_nothing_is_said_if_nothing_was_left_out(data):
    assert told(data) == []


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("a b\na b\na b", "the edge a-b is repeated"),
        ("a;b\nb;c;d", "column 3 ('d')"),
        ("Chur,Bern\nBern,CHUR", "'Chur' beside 'CHUR'"),
        ("# Directed graph\n1 2", "directed"),
        ("# Edges: 7\n1 2", "states 7 edges but lists 1"),
    ],
)
def test_naming_the_format_turns_a_refusal_into_a_warning(data, words):
    with pytest.raises(GraphFileError):
        parse_graph(data)
    (message,) = told(data, format="edgelist")
    assert message.count(words) == 1


def test_a_long_list_of_skipped_lines_is_cut():
    (message,) = told("1,2\n" + "#1,4\n" * 50 + "2,3")
    assert "and 42 more" in message and len(message) < 300


@pytest.mark.parametrize("command", [["solve"], ["census", "--workers", "1"]])
def test_the_command_line_speaks_of_its_own_flag(command, tmp_path, capsys):
    (path := tmp_path / "g.csv").write_text(FRIENDS)
    assert main([*command, str(path), *GAME]) == 1
    assert '--format "edgelist-header" if line 1 is a header' in capsys.readouterr().err
    assert main([*command, str(path), *GAME, "--format", "edgelist-header"]) == 0
    assert "ludograph:" not in capsys.readouterr().err
    path.write_text(ROADS)
    warnings.simplefilter("default")
    assert main([*command, str(path), *GAME]) == 0
    said = capsys.readouterr().err
    assert said.count("column 3 ('km')") == 1 and '--format "edgelist"' in said


def uploaded(data):
    playground = lw.explore()
    find(playground, Upload)[0].on_file(data.encode() if isinstance(data, str) else data, "g.csv")
    return playground


def vertices(playground):
    return list(playground.board.sitting.game.vertices)


def test_an_ambiguous_upload_shows_its_readings_and_the_choice_can_be_changed():
    playground = uploaded(FRIENDS)
    shown = text(playground)
    assert shown.count("The graph if") == 2 and "format" not in shown.lower()
    assert "5 vertices, 3 edges" in shown and "3 vertices, 2 edges" in shown
    assert len(vertices(playground)) == 8
    press(playground, "Line 1 is a header")
    assert vertices(playground) == ["Ada", "Bo", "Cy"] and "ambiguous" not in text(playground)
    press(playground, "Line 1 is an edge")
    assert vertices(playground)[:2] == ["Name", "Friend"]


def test_an_upload_says_what_it_skipped():
    playground = uploaded(ROADS)
    assert vertices(playground) == [1, 2, 3]
    assert "Week 4 graph" in text(playground) and "format" not in text(playground).lower()
    press(playground, "Line 2 is an edge")
    assert "Erste" in vertices(playground)


def test_a_reading_that_fails_is_not_offered():
    shown = text(uploaded("1 2\n3 3\n4"))
    assert "✗" in shown and "The graph if" not in shown and "format" not in shown.lower()


def test_a_large_reading_is_offered_without_a_picture():
    playground = uploaded("Name,Friend\n" + "".join(f"p{k},p{k + 1}\n" for k in range(200)))
    assert "201 vertices, 200 edges" in text(playground) and "The graph if" not in text(playground)


def test_each_sheet_is_a_reading_and_may_have_two():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append([1, 2])
    friends = book.create_sheet("Friends")
    for line in FRIENDS.split():
        friends.append(line.split(","))
    book.save(file)
    playground = uploaded(file.getvalue())
    assert text(playground).count("The graph if") == 3
    press(playground, "The graph is on the sheet Friends, and line 1 is a header")
    assert vertices(playground) == ["Ada", "Bo", "Cy"]
