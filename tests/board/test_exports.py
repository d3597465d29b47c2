import re
import shutil
import subprocess

import networkx as nx
import pytest

import ludograph as lg
import ludograph_widgets as lw
from ludograph_widgets.drawing.exports import exported

NAMED = nx.Graph([("Bern", "Chur", {"label": "railway"})])


def test_a_plain_graph_is_exported_but_not_animated(tmp_path):
    lw.export(NAMED, tmp_path / "graph.svg")
    assert "Bern" in (tmp_path / "graph.svg").read_text(encoding="utf-8")
    with pytest.raises(TypeError, match="expected a game"):
        lw.export(NAMED, tmp_path / "graph.gif")


@pytest.mark.parametrize(
    ("options", "wanted"),
    [({"caption": False}, {"Bern", "Chur", "railway", "7"}), ({"names": False}, {"Words", "7"})],
)
def test_the_caption_or_the_names_can_be_left_out(options, wanted):
    scene = lg.Scene(NAMED, {"Bern": lg.Look(1, "7")}, caption="Words")
    assert set(re.findall(r">(\w+)</text>", exported(scene, "svg", **options).decode())) == wanted
    assert NAMED.edges["Bern", "Chur"]["label"] == "railway"


def test_tikz_gives_pdflatex_its_own_spelling_of_a_name():
    tex = exported(nx.path_graph(["ę", "v′", "α"]), "tex").decode()
    assert r"{T1}\selectfont ę" in tex and "{v$'$}" in tex and r"\ensuremath{\alpha}" in tex


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex, with TikZ")
def test_tikz_compiles_and_fits_the_page(tmp_path):
    names = nx.path_graph(["ę", "Þ", "v′", "Łódź", "α₁", "x²≤∞", "e\u0301", r"\input{x}%"])
    graphs = names, lg.graphs["grid"](2, 25), lg.graphs["grid"](25, 2)
    body = "\n".join(exported(graph, "tex").decode() for graph in graphs)
    document = rf"\documentclass{{article}}\usepackage{{tikz}}\begin{{document}}{body}"
    (tmp_path / "all.tex").write_text(document + r"\end{document}", encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-draftmode", "all"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert run.returncode == 0 and b"Overfull" not in run.stdout
