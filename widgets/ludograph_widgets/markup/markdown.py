"""Markdown with LaTeX, as HTML that needs no script."""

import re
from functools import cache, lru_cache
from html import unescape
from typing import Any
from xml.etree.ElementTree import tostring

from markupsafe import Markup, escape

# The first group passes over code and over the inside of tags.
_MATHS = re.compile(r"(<(pre|code)\b.*?</\2>|<[^>]*>)|\$\$([^<$]+?)\$\$|\$([^<$]+?)\$", re.DOTALL)


@lru_cache(maxsize=256)
def markdown(text: str, *, notebook: bool = False) -> Markup:
    """Read as Jupyter reads it. For a lecturer's text or our own, and never for a student's.

    HTML in the text is shown as text, unless it is a cell of a ``notebook``.
    """
    return typeset(_parser(notebook).render(text) if text.strip() else "")


def phrase(text: str) -> Markup:
    """One line with italics, code and formulas. ``markdown`` takes a second or more to import."""

    def tagged(found: re.Match[str]) -> str:
        tag = {"`": "code", "*": "em"}.get(found[1])
        return f"<{tag}>{found[2]}</{tag}>" if tag else found[0]

    return typeset(re.sub(r"([$`*])(.+?)\1", tagged, str(escape(text))))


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


@cache
def _parser(notebook: bool) -> Any:
    from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath  # slow

    class Renderer(IPythonRenderer):
        def text(self, text: str) -> str:
            # Formulas never come this way, so a dollar sign here is meant as one.
            return super().text(text).replace("$", "&#36;")

    return MarkdownWithMath(Renderer(escape=not notebook, exclude_anchor_links=not notebook))
