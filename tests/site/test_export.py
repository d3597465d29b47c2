"""What ``ludograph export`` does with no browser and no network."""

import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from ludograph_widgets.cli import main
from ludograph_widgets.site.export.addresses import relinked
from ludograph_widgets.site.export.cell_plan import plans
from ludograph_widgets.site.export.linked_files import linked_files


def write(path, *cells):
    nbformat.write(nbformat.v4.new_notebook(cells=list(cells)), path)


def test_readable_pages_have_pictures_and_no_script(tmp_path):
    cells = [
        nbformat.v4.new_markdown_cell("# 0. Start\n\nSo $k_1 < n$. [Again](00-start.ipynb)"),
        nbformat.v4.new_code_cell(
            "import ludograph as lg, ludograph_widgets as lw\n"
            "game = lg.EdgeBalance(lg.graphs['path']())\n"
            "lw.ask(lg.course.WinThisGame(game, solution='Like <this>.'))"
        ),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "00-start.ipynb")
    written = "# 0b. More\n## Why\n**Proof.** First.\n\nLast. ∎\n\nAfter.\n\n**1.** Show it.\n\n"
    cells = [nbformat.v4.new_markdown_cell(written + "<details>So.</details>")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "00b-more.ipynb")
    arguments = ["export", str(tmp_path / "site"), "--course", str(tmp_path), "--no-live"]
    assert main(arguments) == 0
    page = (tmp_path / "site" / "00-start.html").read_text(encoding="utf-8")
    assert all(s in page for s in ("image/png", "<math", '"00-start.html"'))
    assert re.search(r"Worked solution</summary><div[^>]*>Like &lt;this&gt;", page)
    assert "<script" not in page and "<pre></pre>" not in page
    assert re.search(r'"lg-unbroken"><math (?:(?!<math).)*</math>\.</span>', page)
    assert 'rel="next" href="00b-more.html"' in page
    more = (tmp_path / "site" / "00b-more.html").read_text(encoding="utf-8")
    assert '<a href="#Why">Why</a>' in more and 'rel="prev" href="00-start.html"' in more
    assert re.search(
        r'"lg-written-proof"><p>.*First.*Last. ∎</p></div>\s*<p>After', more, re.DOTALL
    )
    assert re.search(r">Exercise 1</strong> Show it.*</details></div>", more, re.DOTALL)


def test_with_no_node_the_pages_are_readable_and_a_rebuild_removes_only_its_own(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    (course := tmp_path / "course").mkdir()
    (course / "a cat.png").write_bytes(b"cat")
    write(
        lesson := course / "01-mine.ipynb",
        new_markdown_cell("# 1. Mine\n![](a%20cat.png) ![](dog.png)"),
    )
    export = ["export", str(site := tmp_path / "site"), "--course", str(course)]
    assert main([*export, "--live"]) == 1 and not site.exists()
    assert "install Node.js" in capsys.readouterr().err
    assert main(export) == 0
    said = capsys.readouterr().err
    assert "read but not played" in said and "01-mine.ipynb names dog.png" in said
    assert (site / "a cat.png").read_bytes() == b"cat"

    (site / "CNAME").write_text("mine")
    write(lesson, new_markdown_cell("# 1. Mine"), new_code_cell("1 / 0"))
    assert main(export) == 1 and (site / "a cat.png").exists()
    assert "01-mine.ipynb fails with ZeroDivisionError" in capsys.readouterr().err
    write(lesson, new_markdown_cell("# 1. Mine"))
    assert main(export) == 0
    assert not (site / "a cat.png").exists() and (site / "CNAME").exists()
    assert main(["export", str(course), "--course", str(course)]) == 1
    assert "is not empty" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("markup", "cause"),
    [
        ('<a href="../marks.csv">', "outside the course's folder"),
        ('<img src="/etc/cat.png">', "outside the course's folder"),
        ('<img src="https://example.org/cat.png">', "from another host"),
        ('<img src="attachment:cat.png">', "not attached"),
    ],
)
def test_a_file_that_cannot_come_along_is_named(markup, cause, tmp_path):
    with pytest.warns(UserWarning, match=cause):
        assert linked_files(markup, tmp_path, "01-mine.ipynb", ()) == set()


@pytest.mark.parametrize(
    ("notebook", "address", "expected"),
    [
        ("01-a.ipynb", "02-b.ipynb#Why", "02-b.html#Why"),
        ("01-a.ipynb", "dashboards/home.ipynb", "index.html"),
        ("dashboards/home.ipynb", "../02-b.ipynb", "02-b.html"),
        ("dashboards/atlas.ipynb", "home.ipynb", "../index.html"),
        ("01-a.ipynb", "https://example.org/02-b.ipynb", "https://example.org/02-b.ipynb"),
        ("01-a.ipynb", "#Why", "#Why"),
    ],
)
def test_a_link_to_a_notebook_leads_to_its_page(notebook, address, expected):
    pages = {"02-b.ipynb", "dashboards/home.ipynb"}
    assert relinked(f'<a href="{address}">', notebook, pages) == f'<a href="{expected}">'


@pytest.mark.parametrize(
    ("printing", "run"),
    [
        ("slow(g)", ""),
        ("total = slow(g)\nprint(total)", ""),
        ("g = other()\nslow(g)", "g = other()"),
        ("g.add_edge(0, 1)\nslow(g)", "g.add_edge(0, 1)"),
        ("shuffle(g)\nslow(g)", "shuffle(g)"),
        ("g.name = 'mine'\nslow(g)", "g.name = 'mine'"),
        ("[slow(g) for g in graphs]", ""),
    ],
)
def test_a_cell_that_only_prints_runs_in_the_browser_only_if_a_board_needs_it(printing, run):
    sources = {"0": "g = first()", "1": printing, "2": "play(g)"}
    found = plans(sources, live={"2"}, shown={"1", "2"})
    assert [plan["run"] for plan in found.values()] == ["g = first()", run, "play(g)"]
