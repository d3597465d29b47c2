"""Finding the formulas in Markdown, however a writer of LaTeX has marked them."""

import re
from collections.abc import Callable

_ENVIRONMENT = r"(?:align(?:at)?|equation|gather|multline|eqnarray)\*?"
# Jupyter wants the backslash of \( and \[ doubled, so that spelling is taken too.
_PIECE = re.compile(
    rf"""(?P<code>^[ ]{{0,3}}(?P<fence>~~~+).*?(?P=fence) | (?P<ticks>`+).+?(?P=ticks))
    | (?P<dollar>\\{{1,2}}\$)
    | \$\$ (?P<display>(?:[^$\\]|\\.)+) \$\$
    | \$ (?P<inline>(?:[^$\\\n]|\\.|\n(?![ \t]*\n))+) \$
    | (?P<round>\\{{1,2}})\( (?P<in_round>.+?) (?P=round)\)
    | (?P<square>\\{{1,2}})\[ (?P<in_square>.+?) (?P=square)\]
    | (?P<environment>\\begin\{{(?P<name>{_ENVIRONMENT})\}} .*? \\end\{{(?P=name)\}})
    """,
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_DISPLAYED = ("display", "in_square", "environment")


def _latex(found: re.Match[str]) -> str:
    return next(filter(None, found.group("inline", "in_round", *_DISPLAYED)), "")


def rewritten(
    text: str,
    formula: Callable[[str, bool], str],
    dollar: str,
    words: Callable[[str], str] = str,
) -> str:
    """Text with new spellings for its formulas, its escaped dollar signs and all the rest.

    ``formula`` gets the LaTeX, and whether it is displayed.
    """
    parts, end = [], 0
    for found in _PIECE.finditer(text):
        if not found["code"]:
            latex = _latex(found)
            new = formula(latex, any(found.group(*_DISPLAYED))) if latex else dollar
            parts += [words(text[end : found.start()]), new]
            end = found.end()
    return "".join([*parts, words(text[end:])])


def as_markdown(text: str, dollar: str = "&#36;") -> str:
    """Plain text, spelt so that Markdown leaves it as it is and finds no formula in it."""
    escaped = re.sub(r"[\\`*_\[\]<>&#~|!]", lambda found: f"&#{ord(found[0])};", text)
    return escaped.replace("$", dollar)


def formulas_in(text: str) -> list[str]:
    return list(filter(None, map(_latex, _PIECE.finditer(text))))


def on_one_line(latex: str) -> str:
    """Without its comments and line breaks, so that Markdown finds no list or paragraph in it."""
    line = " ".join(re.sub(r"(?<!\\)%.*\n", "", latex).split())
    return f"{line} " if line.endswith("\\") else line  # or it would escape the closing dollar sign


def with_dollars(text: str, dollar: str = r"\$") -> str:
    """The same Markdown, with each formula between the dollar signs that every reader knows."""

    def formula(latex: str, displayed: bool) -> str:
        fence = "$$" if displayed else "$"
        return f"{fence}{on_one_line(latex) or ' '}{fence}"

    return rewritten(text, formula, dollar)
