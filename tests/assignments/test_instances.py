import random
from itertools import combinations

import nbformat
import networkx as nx
import pytest

import ludograph as lg
from assignment_class import READY, assign, entry, grade, hand_in, mark, model_answers
from ludograph.core import registry
from ludograph.course.assignments.dealer import Dealer
from ludograph.course.assignments.kinds import Instance, WhoWins
from ludograph.course.assignments.random_graphs import random_graph
from ludograph.course.assignments.spec import read_assignment
from ludograph.course.assignments.variety import notes_on, shape
from ludograph.records.saved_format import encode
from ludograph_widgets.cli import main
from panel_driving import text

HEAD = 'ludograph_assignment = 1\nid = "a"\ntitle = "A"\nseed = 1\n[[question]]\n'
RANDOM = 'graph = "random"\nparameters = { vertices = 10, edges = 11 }\n'


def dealt(tmp_path, question, size):
    (tmp_path / "a.toml").write_text(HEAD + question)
    dealer = Dealer(read_assignment(tmp_path / "a.toml"))
    return dealer.manifest([dealer.deal(str(k), "") for k in range(size)])


def test_classmates_graphs_differ_by_more_than_names(tmp_path):
    manifest = dealt(tmp_path, f'kind = "forbidden-subgraph"\n{RANDOM}', 40)
    graphs = [student.tasks[0].game.graph for student in manifest.students]
    assert sum(nx.is_isomorphic(*pair) for pair in combinations(graphs, 2)) <= 2
    assert not list(notes_on(manifest))
    late = Dealer(read_assignment(tmp_path / "a.toml")).deal("39", "")
    assert late == manifest.students[39]


@pytest.mark.parametrize(
    "recipe",
    [
        'game = "maker-breaker"\ngraph = "path"\noptions = { sets = "a b; b c; c d e" }',
        'game = "maker-breaker"\ngraph = "path"\n'
        'options = { sets = [[["b", "a"], ["b", "c"]], [["b", "c"], ["d", "e"]]] }',
        'game = "maker-breaker"\ngraph = "complete"\noptions = { sets = "triangles" }\nopening = 4',
        'game = "maker-breaker-domination"\ngraph = "path"\noptions = { first = "Staller" }',
        'game = "vertex-switching"\ngraph = "hex"\nparameters = { n = 3 }\nopening = 2',
    ],
)
def test_sets_and_terminals_are_renamed_with_the_graph(tmp_path, recipe):
    manifest = dealt(tmp_path, f'kind = "win-game"\n{recipe}', 3)
    tasks = [student.tasks[0] for student in manifest.students]
    assert len({task.game.vertices for task in tasks}) == 3
    for task in tasks:
        assert lg.solve(task.game).winner == task.game.first
        assert mark(task, entry(task, task.instance.answer)).share == 1
        assert bool(task.picture().tiling) == ("hex" in recipe)


def test_more_sets_than_a_question_shows_are_refused(tmp_path):
    sets = "; ".join(map(" ".join, combinations("abcdefgh", 3)))
    recipe = f'game = "maker-breaker"\ngraph = "cube"\noptions = {{ sets = "{sets}" }}'
    with pytest.raises(ValueError, match="can show 40 sets, and this has 56"):
        dealt(tmp_path, f'kind = "who-wins"\n{recipe}', 1)


def test_too_few_instances_are_reported(tmp_path):
    (note,) = notes_on(dealt(tmp_path, f'kind = "forbidden-subgraph"\n{RANDOM}variants = 3', 20))
    assert note.startswith("q1 has only 3 different instances for 20 students")
    question = 'kind = "who-wins"\ngame = "total-domination"\ngraph = "cycle"\nopening = 1'
    few, same = notes_on(dealt(tmp_path, question, 8))
    assert "only 1 instance" in few and "for 8 of 8 students" in same


def test_shapes_ignore_the_names_of_vertices_and_colours():
    def of(path, preset):
        game = lg.VertexColouring(nx.path_graph(path), 3, preset=preset)
        return shape(WhoWins(id="q", instance=Instance(encode(game, ()))))

    assert of("abcd", {"a": 1, "c": 2}) == of("wxyz", {"z": 3, "x": 1})
    assert of("abcd", {"a": 1, "c": 2}) != of("abcd", {"a": 1, "c": 1})
    assert of("abcd", {"a": 1}) != of("abcd", {"b": 1})


def test_random_graphs_are_as_asked():
    for seed in range(20):
        graph = random_graph(random.Random(seed), 10, 16, 4, 0)
        assert (len(graph), len(graph.edges)) == (10, 16) and max(d for _, d in graph.degree) <= 4
        assert nx.is_connected(graph) and nx.is_planar(graph)


def test_impossible_conditions_are_passed_over(tmp_path):
    question = (
        'kind = "build-graph"\nconditions = { vertices = 3, edges = [1, 2], connected = true }'
    )
    students = dealt(tmp_path, question, 6).students
    assert {each.tasks[0].conditions["edges"] for each in students} == {2}


def test_a_graph_file_may_hold_many_graphs_or_need_a_format(tmp_path):
    question = 'kind = "chromatic-index"\ngraph_file = "g.txt"\n'
    (tmp_path / "g.txt").write_text("Bg\nBw\n")
    students = dealt(tmp_path, question, 8).students
    assert {each.tasks[0].model for each in students} == {2, 3}
    (tmp_path / "g.txt").write_text("3 2\n1 2\n1 3\n")
    with pytest.raises(ValueError, match='graph_format = "edgelist"'):
        dealt(tmp_path, question, 1)
    (student,) = dealt(tmp_path, question + 'graph_format = "edgelist"', 1).students
    assert student.tasks[0].model == 3


RULES = '''import ludograph as lg


class Lonely(lg.Game):
    """Claim a vertex with no claimed neighbour. Whoever claims the last one wins."""

    def moves(self, position):
        near = {u for v in position.marks for u in self.graph[v]}
        return [lg.Move(vertex=v) for v in position.free if v not in near]

    def score(self, position):
        return None if self.moves(position) else 1 if len(position.marks) % 2 else -1


lg.register("lonely", Lonely)
'''


@pytest.fixture
def own_game(tmp_path, monkeypatch):
    monkeypatch.setattr(registry, "games", dict(registry.games))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.toml").write_text(f'{HEAD}kind = "win-game"\ngame = "lonely"\n{RANDOM}')
    return tmp_path / "lonely.py"


def test_a_lecturers_own_game_is_set_played_and_graded(own_game, tmp_path, capsys):
    own_game.write_text(RULES)
    manifest = assign(tmp_path / "set", "a.toml", READY / "roster.csv", "--rules", "lonely.py")
    hand_in(tmp_path / "in.json", model_answers(manifest, manifest.students[0]))
    del registry.games["lonely"]
    assert main(["grade", "set", "in.json"]) == 1
    assert "name its Python file with --rules" in capsys.readouterr().err
    assert grade("set", "in.json", tmp_path / "out", "--rules", own_game)["0001"]["q1"] == "1"
    del registry.games["lonely"]
    names = {}
    for cell in nbformat.read("set/students/a-0001.ipynb", 4).cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    assert "No answer is recorded" in text(names["sheet"].question("q1"))


HOMES = """

class Guarded(Lonely):
    option_types = {OPTION: lg.VerticesOption(roles=("Cat's", "Mouse's"))}

    def __init__(self, graph, OPTION, spare=0, **options):
        super().__init__(graph, **options)
        self.OPTION, self.spare = tuple(OPTION), spare

    def moves(self, position):
        return [move for move in super().moves(position) if move.vertex not in self.OPTION]


lg.register("guarded", Guarded)
"""


@pytest.mark.parametrize(("option", "declared"), [("homes", True), ("terminals", False)])
def test_a_games_own_options_follow_the_renamed_vertices(own_game, tmp_path, option, declared):
    rules = HOMES if declared else HOMES.replace("option_types =", "never_declared =")
    own_game.write_text(RULES + rules.replace("OPTION:", f"{option!r}:").replace("OPTION", option))
    question = 'kind = "winning-move"\ngame = "guarded"\ngraph = "path"\nparameters = { n = 7 }\n'
    chosen = f"[[question]]\n{question}options = {{ {option} = ['f', 'g'], spare = 2 }}"
    (tmp_path / "a.toml").write_text(HEAD + question + chosen)
    manifest = assign(tmp_path / "set", "a.toml", READY / "roster.csv", "--rules", "lonely.py")
    for student in manifest.students:
        usual, given = (task.game for task in student.tasks)
        assert getattr(usual, option) == (usual.vertices[0], usual.vertices[6])
        assert (getattr(given, option), given.spare) == (given.vertices[5:], 2)
    assert len({student.tasks[0].game.vertices for student in manifest.students}) == 3
    hand_in(tmp_path / "in.json", model_answers(manifest, manifest.students[0]))
    assert grade("set", "in.json", tmp_path / "out", "--rules", own_game)["0001"]["A"] == "2"
    (tmp_path / "a.toml").write_text(f"{HEAD}{question}options = {{ {option} = ['a', 'z'] }}")
    with pytest.raises(ValueError, match=f"{option} names 'z', which is not a vertex"):
        Dealer(read_assignment(tmp_path / "a.toml")).deal("1", "")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("% 2", "% two", "lonely.py, line 12: NameError"),
        ("Game):", "Game)", "line 4"),
        ("lg.register", "print", "names no game"),
        ("position.free if", "position.free if v != 'a' and", "depend on the names"),
    ],
)
def test_a_fault_in_the_rules_is_named(own_game, capsys, old, new, cause):
    own_game.write_text(RULES.replace(old, new))
    assert main(["assign", "a.toml", str(READY / "roster.csv"), "--rules", "lonely.py"]) == 1
    assert cause in capsys.readouterr().err
