"""Markdown with LaTeX, as HTML that needs no script."""

import re
from functools import cache, lru_cache
from html import unescape
from typing import Any
from xml.etree.ElementTree import tostring

import mistune
from markupsafe import Markup, escape

from ludograph.core.formulas import on_one_line, rewritten, with_dollars

# The first group passes over code and over the inside of tags.
_LATEX = r"(?:[^<$\\]|\\[^<])+?"
_MATHS = re.compile(
    rf"(<(pre|code)\b.*?</\2>|<[^>]*>)|\$\$({_LATEX})\$\$|\$({_LATEX})\$", re.DOTALL
)
_FORMULA = r"\$\$(?:[^$\\]|\\.)+\$\$|\$(?:[^$\\]|\\.)+\$"
# The converter lays out only a few environments in rows, and prints the commands that it lacks.
_RESPELLINGS = {
    r"\\(begin|end)\{(?:aligned|alignat\*?|eqnarray\*?)\}(?:\{\d\})?": r"\\\1{align*}",
    r"\\(begin|end)\{(?:gathered|gather\*?|multline\*?)\}": r"\\\1{matrix}",
    r"\\label\{[^{}]*\}": "",
}
_BREAK = Markup("<br>")
_INLINE = r'<math [^>]*display="inline">(?:(?!</math>).)*</math>'
_BEFORE_PUNCTUATION = re.compile(rf"(?:<span [^>]*>{_INLINE}</span>|{_INLINE})[.,;:?)]+")


@lru_cache(maxsize=256)
def markdown(text: str, *, notebook: bool = False) -> Markup:
    """Read as Jupyter reads it. For a lecturer's text or our own, and never for a student's.

    Unless it is a cell of a ``notebook``, its HTML is shown as text, and LaTeX's own ways to mark a
    formula work too.
    """
    text = text if notebook else with_dollars(text)
    return typeset(str(_parser(notebook)(text)) if text.strip() else "")


@lru_cache(maxsize=512)
def phrase(text: str) -> Markup:
    """One line of the same, with no paragraph round it."""
    parser: Any = _parser(False)
    state = mistune.BlockState()
    return typeset(parser.renderer(parser.inline(text, state.env), state))


def unbroken(page: str) -> Markup:
    """A browser would break the line between a formula and its full stop."""
    return Markup(_BEFORE_PUNCTUATION.sub(r'<span class="lg-unbroken">\g<0></span>', str(page)))


def remark(text: str) -> Markup:
    """Plain text with its line breaks, in which only formulas are typeset."""

    def formula(latex: str, displayed: bool) -> str:
        return _mathml(on_one_line(latex), displayed)

    return Markup(rewritten(text, formula, "$", lambda words: escape(words).replace("\n", _BREAK)))


def typeset(html: str) -> Markup:
    """What MathJax would make of HTML that is already safe."""

    def formula(found: re.Match[str]) -> str:
        return found[1] or _mathml(unescape(found[3] or found[4]), block=bool(found[3]))

    return Markup(_MATHS.sub(formula, str(html)))


def _mathml(latex: str, block: bool) -> str:
    from latex2mathml.converter import convert_to_element  # slow to import

    known = latex
    for pattern, spelling in _RESPELLINGS.items():
        known = re.sub(pattern, spelling, known)
    try:
        mathml = convert_to_element(known, display="block" if block else "inline")
    except Exception:  # the converter has no common class for its errors
        return str(escape(f"${latex}$"))
    for cell in mathml.iterfind(".//mtd[@columnalign]"):  # Chromium ignores that attribute
        side = cell.get("columnalign")
        cell.set("style", f"text-align:{side};text-align:-webkit-{side}")
    # Its own `convert` would let a tag inside \text through. Its symbols come as "&#x...;".
    return tostring(mathml, encoding="unicode").replace("&amp;#", "&#")


class _Renderer(mistune.HTMLRenderer):
    """Leaves formulas between their dollar signs, for ``typeset``."""

    def text(self, text: str) -> str:
        # Formulas never come this way, so a dollar sign here is meant as one.
        return super().text(text).replace("$", "&#36;")

    def formula(self, text: str) -> str:
        return mistune.escape(text, quote=False)

    def block_math(self, text: str) -> str:
        return self.formula(f"$${text}$$")


class _NotebookRenderer(_Renderer):
    def heading(self, text: str, level: int, **attributes: Any) -> str:
        from nbconvert.filters.strings import add_anchor  # takes seconds, so no lesson may need it

        return str(add_anchor(super().heading(text, level, **attributes)))


def _formula(_parser: Any, found: re.Match[str], state: mistune.InlineState) -> int:
    state.append_token({"type": "formula", "raw": found[0]})
    return found.end()


@cache
def _parser(notebook: bool) -> mistune.Markdown:
    renderer = _NotebookRenderer(escape=False) if notebook else _Renderer()
    plugins = ["strikethrough", "table", "url", "task_lists", "def_list", "math"]
    parser = mistune.create_markdown(renderer=renderer, plugins=plugins)
    # mistune's own rule is stricter than Jupyter's: it refuses "$ x $", and a formula on two lines.
    parser.inline.register("formula", _FORMULA, _formula, before="inline_math")
    return parser
