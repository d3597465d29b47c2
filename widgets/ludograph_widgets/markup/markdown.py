"""Markdown with LaTeX, as HTML that needs no script."""

import re
from functools import cache, lru_cache
from html import unescape
from typing import Any
from xml.etree.ElementTree import tostring

import mistune
from markupsafe import Markup, escape

# The first group passes over code and over the inside of tags.
_MATHS = re.compile(r"(<(pre|code)\b.*?</\2>|<[^>]*>)|\$\$([^<$]+?)\$\$|\$([^<$]+?)\$", re.DOTALL)
_FORMULA = r"\$\$[^$]+\$\$|\$(?:[^$\\]|\\.)+\$"


@lru_cache(maxsize=256)
def markdown(text: str, *, notebook: bool = False) -> Markup:
    """Read as Jupyter reads it. For a lecturer's text or our own, and never for a student's.

    HTML in the text is shown as text, unless it is a cell of a ``notebook``.
    """
    return typeset(str(_parser(notebook)(text)) if text.strip() else "")


@lru_cache(maxsize=512)
def phrase(text: str) -> Markup:
    """One line of the same, with no paragraph round it."""
    parser: Any = _parser(False)
    state = mistune.BlockState()
    return typeset(parser.renderer(parser.inline(text, state.env), state))


def typeset(html: str) -> Markup:
    """What MathJax would make of HTML that is already safe."""

    def formula(found: re.Match[str]) -> str:
        return found[1] or _mathml(unescape(found[3] or found[4]), block=bool(found[3]))

    return Markup(_MATHS.sub(formula, str(html)))


def _mathml(latex: str, block: bool) -> str:
    from latex2mathml.converter import convert_to_element  # slow to import

    try:
        mathml = convert_to_element(latex, display="block" if block else "inline")
    except Exception:  # the converter has no common class for its errors
        return str(escape(f"${latex}$"))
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
