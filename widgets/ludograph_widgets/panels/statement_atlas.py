"""Every claim, searchable, each with its card and a game."""

import re
import unicodedata
from functools import cache

import ipywidgets as widgets

import ludograph as lg
from ludograph import catalogue
from ludograph.proofs.claim import PROOF_VERDICTS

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
_SPELT_OUT = {
    **{"thm": "theorem", "lem": "lemma", "prop": "proposition", "cor": "corollary"},
    **{"obs": "observation", "def": "definition", "defn": "definition", "conj": "conjecture"},
}
_STATUS_WORDS = {
    "checked": "",
    "refuted": "refuted false wrong counterexample counterexamples counter-example",
    "unchecked": "",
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


def _words(text: str) -> list[str]:
    """As a reader may type them: "Thm.1.6" is "theorem 1.6"."""
    typed = re.sub(r"(?<=[a-z])\.", " ", _plain(text))
    typed = re.sub(r"\b(thm|theorem|lemma|prop|cor)(?=\d)", r"\1 ", typed)
    words = (word.strip(".,;:?\"'“”") for word in typed.split())
    return [_SPELT_OUT.get(word, word) for word in words if word]


@cache
def _searched_text(stated: lg.Claim) -> str:
    """All that the atlas shows of a claim, with the name of the graph on its board."""
    graph = stated.example().graph.name if stated.example else ""
    card = stated.statement, gist(stated.statement), stated.note, stated.scope, stated.source
    verdicts = _STATUS_WORDS[stated.status], PROOF_VERDICTS.get(stated.proof, "")
    paper = _PAPER_OF.get(stated.key, "")
    return _plain(" ".join([stated.key, stated.title, *card, *verdicts, paper, graph]))


def matching(query: str, status: str = "") -> list[lg.Claim]:
    """The claims that hold every word of the query; those named by it come first."""
    words = _words(query)

    def holds(stated: lg.Claim, word: str) -> bool:
        return word == stated.status if word in _STATUS_WORDS else word in _searched_text(stated)

    def rank(stated: lg.Claim) -> tuple[bool, ...]:
        title = _words(stated.title)
        return title != words, not set(words) <= {*title, *_STATUS_WORDS[stated.status].split()}

    wanted = (each for each in lg.claims.values() if status in ("", each.status))
    return sorted((each for each in wanted if all(holds(each, w) for w in words)), key=rank)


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
    options = [("Any", ""), *((s.capitalize(), s) for s in _STATUS_WORDS)]
    statuses = widgets.Dropdown(description="Status", options=options)
    listing, bookmark = watch(Listing(description="Statements"), show), Bookmark("claim", follow)
    panel = Panel(
        [row(watch(box, search), watch(statuses, search), count), listing, stage, bookmark]
    )
    search()
    return panel
