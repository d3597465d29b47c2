"""Every claim, searchable, each with its card and a game."""

import re
import unicodedata

import ipywidgets as widgets

import ludograph as lg
from ludograph import catalogue

from ..board.widget import play
from ..markup import html
from .claim_card import claim
from .kept_text import Bookmark
from .listing import Listing
from .parts import Panel, Slot, prose, row, watch

_PAPER_OF = {c.key: paper.title for paper in catalogue.papers.values() for c in paper.claims}
_SIGNS = {
    **{"ge": "≥", "le": "≤", "ne": "≠", "dots": "…", "cdot": "·", "times": "×", ",": " "},
    **{"lfloor": "⌊", "rfloor": "⌋", "lceil": "⌈", "rceil": "⌉"},
}
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def gist(statement: str) -> str:
    """A statement on one line, with its mathematics in plain characters."""
    text = re.sub(r"\\([a-zA-Z]+|.)", lambda found: _SIGNS.get(found[1], found[1]), statement)
    text = re.sub(r"_(\d)", lambda found: found[1].translate(_SUBSCRIPTS), text)
    text = re.sub(r"([_^])\{([^{}]*)\}", r"\1(\2)", text)
    return " ".join(text.replace("$", "").split())


def _entry(stated: lg.Claim) -> dict[str, str]:
    return {
        "key": stated.key,
        "title": stated.title,
        "group": _PAPER_OF.get(stated.key, "Other"),
        "tag": stated.status,
        "text": gist(stated.statement),
    }


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def matching(query: str, status: str = "") -> list[lg.Claim]:
    """The claims that hold every word of the query; those named by it come first."""
    words = _plain(query).split()
    found = [
        each
        for each in lg.claims.values()
        for text in [_plain(f"{each.key} {each.title} {each.statement} {each.note} {each.source}")]
        if status in ("", each.status) and all(word in text for word in words)
    ]
    return sorted(found, key=lambda each: _plain(each.title).split() != words)


def atlas(query: str = "", *, lessons: str = "") -> Panel:
    """Search the papers' statements. Each comes with its card, its lesson and a game.

    Parameters
    ----------
    query
        The words that the search box starts with.
    lessons
        The way from this notebook's folder to the lessons, such as "../".

    Examples
    --------
    >>> panel = lw.atlas("bipartite")
    """
    stage, count = Slot(), prose()

    def search() -> None:
        found = matching(box.value, statuses.value)
        count.value = html("panels.status", f"{len(found)} of {len(lg.claims)} statements")
        listing.entries = list(map(_entry, found))
        listing.value = found[0].key if found else ""

    def follow(key: str) -> None:
        if key in lg.claims:
            listing.value = key

    def show() -> None:
        bookmark.text = listing.value
        if not listing.value:
            stage.hold()
            return
        chosen = lg.claims[listing.value]
        address = f"{lessons}{chosen.lesson}.ipynb"
        link = prose(html("panels.link", address, f"The lesson on {chosen.title}"))
        stage.hold(claim(chosen), link, *([play(chosen.example())] if chosen.example else []))

    box = widgets.Text(query, description="Search", placeholder="bipartite, Lemma 60, ...")
    options = [("Any", ""), *((s.capitalize(), s) for s in ("checked", "refuted", "unchecked"))]
    statuses = widgets.Dropdown(description="Status", options=options)
    listing, bookmark = watch(Listing(description="Statements"), show), Bookmark("claim", follow)
    panel = Panel(
        [row(watch(box, search), watch(statuses, search), count), listing, stage, bookmark]
    )
    search()
    return panel
