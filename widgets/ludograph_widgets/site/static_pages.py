"""The course as web pages that need no kernel, no script and no network."""

import re
from base64 import b64decode
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from markupsafe import Markup
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from traitlets.config import Config

from ..board.page import static
from ..course_files import lesson_titles
from ..markup import html, markdown
from .sockets import socket_folder

_STILLS = "from ludograph_widgets.site.stills import show_stills; show_stills(get_ipython())"
_NOTEBOOK_LINK = re.compile(r'href="([\w-]+)\.ipynb')
_LIVE_LINK = re.compile(r'<a href="(?!https?:)[^"]*\.ipynb[^"]*"[^>]*>(.*?)</a>', re.DOTALL)


def write_site(source: Path, folder: Path) -> Iterator[Path]:
    """Write a page for each notebook at the top of ``source``, and an index, yielding each path."""
    titles = lesson_titles(source)
    if not titles:
        raise ValueError(f"{source} holds no lessons")
    folder.mkdir(parents=True, exist_ok=True)
    for notebook in sorted(source.glob("*.ipynb")):
        page = folder / f"{notebook.stem}.html"
        title = titles.get(notebook.name, notebook.stem.capitalize())
        page.write_text(_page(title, _body(notebook)), encoding="utf-8")
        yield page
    index = folder / "index.html"
    index.write_text(_page("Ludograph", [html("site.contents", titles)]), encoding="utf-8")
    yield index


def _body(path: Path) -> list[Markup]:
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(_STILLS))
    folder = socket_folder()
    with TemporaryDirectory(dir=folder) as scratch:
        resources = {"metadata": {"path": scratch}}
        # Over TCP, every kernel prints a warning that it is not encrypted.
        sockets = {"transport": "ipc", "ip": f"{scratch}/kernel"} if folder else {}
        config = Config(KernelManager=sockets)
        try:
            NotebookClient(
                notebook, resources=resources, config=config, coalesce_streams=True
            ).execute()
        except CellExecutionError as error:
            raise ValueError(f"{path.name} fails with {error.ename}: {error.evalue}") from None
    return [piece for cell in notebook.cells[1:] for piece in _pieces(cell)]


def _pieces(cell: Any) -> list[Markup]:
    if cell.cell_type != "code":
        return [markdown(cell.source, notebook=True)]
    return [html("site.code", cell.source), *map(_output, cell.outputs)]


def _output(output: Any) -> Markup:
    data = output.get("data", {"text/plain": output.get("text", "")})
    if "text/html" in data:
        return Markup(data["text/html"])
    if "text/markdown" in data:
        return markdown(data["text/markdown"], notebook=True)
    if "image/png" in data:
        about, png = output.metadata.get("image/png", {}), b64decode(data["image/png"])
        return html("site.figure", png, about.get("alt", "A figure"), about.get("width"))
    return html("site.printed", data.get("text/plain", ""))


def _page(title: str, pieces: list[Markup]) -> str:
    page = str(html("site.page", title, static("style.css", "page.css"), pieces))
    return _LIVE_LINK.sub(r"\1", _NOTEBOOK_LINK.sub(r'href="\1.html', page))
