"""Markdown with LaTeX, as HTML that needs no script."""

from functools import cache, lru_cache
from typing import Any

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin


@lru_cache(maxsize=256)
def markdown(text: str) -> Markup:
    """For a lecturer's text or our own, never a student's. HTML in it is shown as text."""
    return Markup(_parser().render(text))


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("js-default")
    return parser.use(dollarmath_plugin, double_inline=True, renderer=_mathml)


def _mathml(latex: str, settings: dict[str, Any]) -> str:
    try:
        return convert(latex, display="block" if settings["display_mode"] else "inline")
    except Exception:  # the converter has no common class for its errors
        return escape(f"${latex}$")
