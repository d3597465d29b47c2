import pytest

from ludograph_widgets.markup import html, markdown, typeset

both = pytest.mark.parametrize("notebook", [False, True])


@both
def test_dollars_in_code_are_not_maths(notebook):
    page = markdown("Type `$x$` for $x$.\n\n```\n$y$\n```", notebook=notebook)
    assert "<code>$x$</code>" in page and "$y$" in page and page.count("<math") == 1


@both
def test_double_dollars_are_displayed(notebook):
    for text in ("So $$a_1 * b_2 * c$$ holds.", "$$\na\n- b\n$$"):
        page = markdown(text, notebook=notebook)
        assert page.count('display="block"') == 1 and "<em>" not in page and "<li>" not in page
    assert 'display="inline"' in markdown("$a$", notebook=notebook)


@both
def test_a_formula_holds_no_tag_and_a_broken_one_stays_text(notebook):
    assert "<b>" not in markdown(r"$\text{<b>x</b>}$", notebook=notebook)
    assert "$x^$" in markdown("$x^$", notebook=notebook)


def test_only_a_notebook_may_hold_html():
    text = "<details><summary>Why $n<k$?</summary></details>".replace("n<k", "n &lt; k")
    assert "<details>" not in markdown(text)
    assert "<summary>Why <math" in markdown(text, notebook=True)


def test_templates_escape_all_but_each_other():
    page = html("site.box", html("parts.table", ["<a>"], [['"b" & $c$']]))
    assert "<table>" in page and "&lt;a&gt;" in page and "&#34;b&#34; &amp;" in page
    assert typeset(page).count("<math") == 1 and "<table>" in typeset(page)


def test_a_heading_has_its_maths_and_jupyters_anchor():
    page = markdown("## No $P_5$", notebook=True)
    assert '<h2 id="No-$P_5$">No <math' in page


@both
def test_an_escaped_dollar_is_a_dollar(notebook):
    assert "<math" not in markdown(r"From \$5 to \$6.", notebook=notebook)


@both
def test_a_formula_may_have_spaces_at_its_ends_and_a_line_break(notebook):
    page = markdown("So $ a *b* $ and $a +\nb$.", notebook=notebook)
    assert page.count("<math") == 2 and "<em>" not in page
