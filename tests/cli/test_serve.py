import json
from pathlib import Path

import pytest

from ludograph_widgets.cli import main
from ludograph_widgets.course_files import lessons_folder
from ludograph_widgets.site import EXTENSIONS
from ludograph_widgets.site.pages import page_named


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("0", "00-welcome.ipynb"),
        ("09", "09-pairing.ipynb"),
        ("10-traps.ipynb", "10-traps.ipynb"),
        ("puzzles", "dashboards/puzzles.ipynb"),
    ],
)
def test_a_page_by_its_number_or_name(name, page):
    assert page_named(lessons_folder(), name) == page


def test_a_later_sitting_by_its_number(tmp_path):
    (tmp_path / "dashboards").mkdir()
    for page in ("dashboards/home", "04-first", "04b-second"):
        (tmp_path / f"{page}.ipynb").touch()
    assert [page_named(tmp_path, n) for n in ("4", "4b")] == ["04-first.ipynb", "04b-second.ipynb"]


def test_a_wrong_page_or_folder_is_refused_in_one_line(tmp_path, capsys):
    for arguments, cause in (["--page", "99"], "no page '99'"), ([str(tmp_path)], "not a copy"):
        assert main(["serve", *arguments]) != 0
        (line,) = capsys.readouterr().err.splitlines()
        assert cause in line


def test_binder_loads_the_same_extensions_as_the_site():
    path = Path(__file__).resolve().parents[2] / "binder" / "jupyter_server_config.json"
    assert json.loads(path.read_text())["VoilaConfiguration"]["extension_allowlist"] == EXTENSIONS


@pytest.mark.parametrize("path", ["https://example.org/games", "/a b/", "/../", "/(x/"])
def test_a_base_url_must_be_a_plain_path(path, capsys):
    assert main(["serve", "--base-url", path]) != 0
    assert "plain path" in capsys.readouterr().err
