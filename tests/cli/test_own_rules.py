import json
import subprocess
import sys

RULES = """
import ludograph as lg

class Last(lg.Game):
    players = ("Ann", "Ben")

    def score(self, position):
        return None if position.free else {sign}self.sign(position.turn)

lg.register("last", Last)
"""


def run(folder, *arguments):
    command = [sys.executable, "-m", "ludograph_widgets.cli", *arguments, "--game", "last"]
    return subprocess.run([*command, "--rules", "last.py"], cwd=folder, capture_output=True)


def test_solve_and_census_take_a_game_from_a_file(tmp_path):
    (tmp_path / "last.py").write_text(RULES.format(sign="-"))
    (tmp_path / "path.txt").write_text("a b\nb c\n")
    assert json.loads(run(tmp_path, "solve", "path.txt", "--json").stdout)["winner"] == "Ann"
    census = ("census", "--atlas", "4", "--workers", "2", "-o", "last.jsonl")
    assert run(tmp_path, *census).returncode == 0
    _, *rows = map(json.loads, (tmp_path / "last.jsonl").read_text().splitlines())
    assert len(rows) == 18
    assert all(row["answer"] == ("Ben", "Ann")[row["vertices"] % 2] for row in rows)
    assert run(tmp_path, *census).returncode == 0
    (tmp_path / "last.py").write_text(RULES.format(sign=""))
    assert b"answers another question" in run(tmp_path, *census).stderr


OPTIONS = """
class Handicapped(Last):
    option_types = {"gone": lg.VerticesOption(help="100% unplayable")}

    def __init__(self, graph, gone=(), reverse=True, seconds=1):
        super().__init__(graph, preset=dict.fromkeys(gone, "Ben"))
        self.gone, self.reverse, self.seconds = gone, reverse, seconds

    def score(self, position):
        return (score := super().score(position)) and (-score if self.reverse else score)

lg.register("last", Handicapped)
"""


def test_the_options_of_ones_own_game_become_flags(tmp_path):
    (tmp_path / "last.py").write_text(RULES.format(sign="-") + OPTIONS)
    (tmp_path / "path.txt").write_text("1 2\n2 3\n")
    for flags, winner in [("", "Ben"), ("--no-reverse", "Ann"), ("--gone 2 --seconds 9.5", "Ann")]:
        solved = run(tmp_path, "solve", "path.txt", "--json", *flags.split())
        assert json.loads(solved.stdout)["winner"] == winner
    assert b"100% unplayable" in run(tmp_path, "solve", "--help").stdout


def test_a_subclass_of_an_option_gets_its_parents_flag(tmp_path):
    derived = OPTIONS.replace("lg.VerticesOption", "type('Gone', (lg.VerticesOption,), {})")
    (tmp_path / "last.py").write_text(RULES.format(sign="-") + derived)
    (tmp_path / "path.txt").write_text("1 2\n2 3\n")
    solved = run(tmp_path, "solve", "path.txt", "--json", "--gone", "2")
    assert json.loads(solved.stdout)["winner"] == "Ann"
