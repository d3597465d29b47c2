"""An assignment file as a lecturer types it."""

import json
import re

import pytest

from ludograph.course.assignments.dealer import Dealer
from ludograph.course.assignments.notebooks import student_notebook
from ludograph.course.assignments.spec import read_assignment
from ludograph_widgets.markup import markdown

HEAD = 'ludograph_assignment = 1\nid = "a"\ntitle = "A"\nseed = 1\n[[question]]\n'
PROOF = 'kind = "proof"\nprompt = '
GAME = 'kind = "who-wins"\ngame = "total-domination"\n'


@pytest.fixture
def deal(tmp_path):
    def dealt(question):
        (tmp_path / "a.toml").write_text(f"{HEAD}{question}\n", "utf-8")
        dealer = Dealer(read_assignment(tmp_path / "a.toml"))
        return dealer.manifest([dealer.deal("1", "")])

    return dealt


@pytest.mark.parametrize("name", ["assignment-curly.toml", "assignment-windows-path.toml"])
def test_the_reported_files(shared, name):
    cause = json.loads((shared / "reported" / "expected.json").read_text("utf-8"))[name]["error"]
    with pytest.raises(ValueError, match=cause):
        read_assignment(shared / "reported" / name)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (PROOF + r'"$u \nsim v$"', r"lost a backslash, in \\nsim: .*'''"),
        (PROOF + r'"""So\n $a \ne b$"""', r"in \\ne:"),
        (PROOF + r'"Use \textbf{this}"', r"in \\textbf:"),
        (PROOF + r'"$a \rightarrow b$"', r"in \\rightarrow:"),
        (PROOF + r'"\noindent Prove it."', r"in \\noindent:"),
        (PROOF + r'"\(x\)"', "line 7.* backslash.* three single"),
        (PROOF + r"'Find $\chi'(G)$.'", "line 7.* apostrophe.* three single"),
        (PROOF + "'Alice's move'", "apostrophe.* three single"),
        (PROOF + '"Prove that\nshe wins."', "end of the line.* three single"),
        (PROOF + "‘Why?’", "curly quotation marks"),
        (PROOF + '"Why?”', "curly quotation marks"),
        (PROOF + "'Why?’", "curly quotation marks"),
        (GAME + "options = { first = “Staller” }", "curly quotation marks"),
        (GAME + r'graph_file = "C:\Users\me\g.csv"', "/ in place of each backslash"),
        (GAME + r'graph_file = "graphs\new.csv"', "/ in place of each backslash"),
        (GAME + 'graph = "towns.csv"', "For the file towns.csv, write graph_file"),
        (GAME + 'graph_file = "petersen"', "For that family, write graph"),
    ],
)
def test_a_slip_is_named(deal, question, cause):
    with pytest.raises(ValueError, match=cause):
        deal(question)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (
            "'''$\\chi'(G) \\nsim a +\nnot$ isn't “odd”'''",
            "$\\chi'(G) \\nsim a +\nnot$ isn't “odd”",
        ),
        (r'"$u \\nsim v$\nsim $$\nx = 1\n$$"', "$u \\nsim v$\nsim $$\nx = 1\n$$"),
    ],
)
def test_text_that_is_typed_right_is_kept(deal, typed, meant):
    assert deal(PROOF + typed).questions[0].prompt == meant


def test_a_windows_path_works_everywhere(deal, tmp_path):
    (tmp_path / "graphs").mkdir()
    (tmp_path / "graphs" / "tree.csv").write_text("from,to\nLeeds,York\nYork,Hull\n")
    question = GAME + "graph_file = 'graphs\\tree.csv'\n"
    assert len(deal(question).students[0].tasks[0].game.edges) == 2
    with pytest.raises(ValueError, match="q1: its prompt names the vertex York.* keep_names"):
        deal(question + 'prompt = "Look at York."')


@pytest.mark.parametrize(
    ("words", "vertex"),
    [
        ("Start at vertex c.", "c"),
        (r"Think of \(d\).", "d"),
        ("The edge $bc$ is a bridge.", "b"),
        ("Delete edge bc.", "b"),
        ("She has played at e.", "e"),
        ("Give each vertex a colour, in $k$ ways, from a list.", ""),
        ("Each edge of $C_n$ counts, i.e. for every vertex $a$.", ""),
    ],
)
def test_a_prompt_that_names_a_vertex_needs_the_names(deal, words, vertex):
    question = f"{GAME}graph = 'cycle'\nparameters = {{ n = 12 }}\nprompt = '{words}'\n"
    if vertex:
        with pytest.raises(ValueError, match=f"names the vertex {vertex},"):
            deal(question)
        question += "keep_names = true"
    assert deal(question).questions[0].prompt == words


@pytest.mark.parametrize(
    ("typed", "in_notebook", "rows"),
    [
        (r"So \( a_1 * b_1 * c \).", "So $a_1 * b_1 * c$.", 0),
        (r"So \\(a\\).", "So $a$.", 0),
        ("So\n\\[\na % why\n+ b\n\n- c\n\\]", "So\n$$a + b - c$$", 0),
        (r"$\$5$", r"$\$5$", 0),
        *(
            (text := rf"\begin{{{name}}} a \\[1mm] b \label{{x}} \end{{{name}}}", f"$${text}$$", 2)
            for name in ("align", "align*", "gather*", "eqnarray")
        ),
        (text := r"$$\begin{aligned} a &= b \\ &= c \end{aligned}$$", text, 2),
    ],
)
def test_a_formula_in_any_spelling(deal, typed, in_notebook, rows):
    page = markdown(typed)
    assert page.count("<math") == 1 and page.count("<mtr>") == rows
    assert not re.search(r"\\|\$|&amp;|<em>|<li>", page)
    manifest = deal(f"{PROOF}'''{typed}'''")
    assert student_notebook(manifest, manifest.students[0]).cells[2].source.endswith(in_notebook)


def test_prices_and_code_are_not_formulas(deal):
    text = r"From \$5 to \$6, type `\(x\)`."
    assert markdown(text) == "<p>From &#36;5 to &#36;6, type <code>\\(x\\)</code>.</p>\n"
    manifest = deal(f"{PROOF}'{text}'")
    source = student_notebook(manifest, manifest.students[0]).cells[2].source
    assert source.endswith(r"<span>&#36;</span>5 to <span>&#36;</span>6, type `\(x\)`.")
