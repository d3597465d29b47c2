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

from ..board.page import STYLE, site_styles, static
from ..markup import html, markdown
from ..panels.guide import navigation
from ..panels.home_page import lesson_pictures
from ..panels.outline import in_parts, lessons_in
from .sockets import socket_folder

_STILLS = "from ludograph_widgets.site.stills import show_stills; show_stills(get_ipython())"
_NOTEBOOK_LINK = re.compile(r'href="([\w-]+)\.ipynb')
_LIVE_LINK = re.compile(r'<a href="(?!https?:)[^"]*\.ipynb[^"]*"[^>]*>(.*?)</a>', re.DOTALL)
_SECTION = re.compile(r'<h2 id="([^"]*)">(.*?)<a class="anchor-link"', re.DOTALL)
_ONWARD = r"(?:(?!<h[1-3]|<p><strong>\d+\.</strong>).)"
_PROOF = re.compile(rf"<p><(?:strong|em)>Proof\b(?:{_ONWARD}*?∎</p>|.*?</p>)", re.DOTALL)
_EXERCISE = re.compile(rf"<p><strong>(\d+)\.</strong>({_ONWARD}*</details>|.*?</p>)", re.DOTALL)


def write_site(source: Path, folder: Path) -> Iterator[Path]:
    """Write a page for each notebook at the top of ``source``, and an index, yielding each path."""
    lessons = lessons_in(source)
    if not lessons:
        raise ValueError(f"{source} holds no lessons")
    folder.mkdir(parents=True, exist_ok=True)
    for notebook in sorted(source.glob("*.ipynb")):
        page, pieces = folder / f"{notebook.stem}.html", _body(notebook)
        title, links = notebook.stem.capitalize(), Markup()
        if here := next((each for each in lessons if each.file == notebook.name), None):
            headings = _SECTION.findall("".join(pieces))
            sections = [(Markup(anchor), Markup(words)) for anchor, words in headings]
            title = f"{here.number}. {here.title}"
            links = navigation(lessons, here, sections=sections)
        page.write_text(_page(title, pieces, links), encoding="utf-8")
        yield page
    index = folder / "index.html"
    course_map = html("course.map", in_parts(lessons), lesson_pictures(lessons))
    index.write_text(_page("Ludograph", [html("site.index", course_map)]), encoding="utf-8")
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
        return [html("site.text", _frame_written(markdown(cell.source, notebook=True)))]
    outputs = Markup().join(map(_output, cell.outputs))
    return [html("site.code", cell.source), html("site.output", outputs)]


def _frame_written(text: str) -> Markup:
    """Proofs and exercises, as ``static/written.js`` frames them on a live page."""
    text = _PROOF.sub(r'<div class="lg-written-proof">\g<0></div>', str(text))
    label = r'<strong class="lg-kicker">Exercise \1</strong>'
    return Markup(_EXERCISE.sub(rf'<div class="lg-written-exercise"><p>{label}\2</div>', text))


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


def _page(title: str, pieces: list[Markup], links: str = "") -> str:
    style = STYLE + site_styles("textbook.css", "navigation.css") + static("page.css")
    page = str(html("site.page", title, style, pieces, links))
    return _LIVE_LINK.sub(r"\1", _NOTEBOOK_LINK.sub(r'href="\1.html', page))
