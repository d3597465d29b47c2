"""Where each notebook's page lies in the folder, and links that lead there."""

import posixpath
import re
from collections.abc import Callable, Collection
from html import escape, unescape
from urllib.parse import quote, unquote, urlsplit

from ..pages import HOME

_TAG = re.compile(r"<[a-zA-Z][^>]*>")
_ADDRESS = re.compile(r"""(?<=\s)(href|src|poster)=("[^"]*"|'[^']*'|[^\s>]+)""")


def page_of(notebook: str) -> str:
    return "index.html" if notebook == HOME else notebook.removesuffix(".ipynb") + ".html"


def root_from(notebook: str) -> str:
    """The way from a notebook's page to the top of the folder."""
    return "../" * page_of(notebook).count("/") or "./"


def rewritten(markup: str, change: Callable[[str, str], str]) -> str:
    """``change`` gets the name and the value of each attribute that is an address."""

    def attribute(found: re.Match[str]) -> str:
        old = unescape(found[2].strip("\"'"))
        new = change(found[1], old)
        return found[0] if new == old else f'{found[1]}="{escape(new)}"'

    return _TAG.sub(lambda tag: _ADDRESS.sub(attribute, tag[0]), str(markup))


def target_of(address: str, notebook: str) -> str | None:
    """The file that a notebook names, from the top of the course. None if it names no file."""
    try:
        parts = urlsplit(address)
    except ValueError:
        return None
    if parts.scheme or parts.netloc or not parts.path:
        return None
    return posixpath.normpath(posixpath.join(posixpath.dirname(notebook), unquote(parts.path)))


def relinked(markup: str, notebook: str, pages: Collection[str]) -> str:
    """A notebook's HTML, with its addresses as its page needs them."""

    def change(_attribute: str, address: str) -> str:
        if (target := target_of(address, notebook)) is None or target.startswith("/"):
            return address
        file = page_of(target) if target in pages else target
        path = posixpath.relpath(f"/site/{file}", posixpath.dirname(f"/site/{page_of(notebook)}"))
        return urlsplit(address)._replace(path=quote(path)).geturl()

    return rewritten(markup, change)
