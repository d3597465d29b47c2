"""The course as web pages that need no kernel, no script and no network."""

import os
import re
from collections.abc import Iterator
from html import escape, unescape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from latex2mathml.converter import convert
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbconvert.filters import markdown2html
from traitlets.config import Config

from ..board.page import static
from ..course_files import lesson_titles

_STILLS = "from ludograph_widgets.site.stills import show_stills; show_stills(get_ipython())"
_MATHS = re.compile(r"(<(pre|code)\b.*?</\2>|<[^>]*>)|\$\$([^<$]+?)\$\$|\$([^<$]+?)\$", re.DOTALL)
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
    links = "".join(
        f'<p><a href="{escape(name)}">{escape(titles[name])}</a></p>' for name in titles
    )
    about = "<p>A course on games on graphs. These pages show pictures in place of its boards.</p>"
    index = folder / "index.html"
    index.write_text(_page("Ludograph", f"<h1>Ludograph</h1>{about}{links}"), encoding="utf-8")
    yield index


def _body(path: Path) -> str:
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(_STILLS))
    with TemporaryDirectory() as scratch:
        resources = {"metadata": {"path": scratch}}
        # Over TCP, every kernel prints a warning that it is not encrypted.
        sockets = {"transport": "ipc", "ip": f"{scratch}/kernel"} if os.name == "posix" else {}
        config = Config(KernelManager=sockets)
        try:
            NotebookClient(
                notebook, resources=resources, config=config, coalesce_streams=True
            ).execute()
        except CellExecutionError as error:
            raise ValueError(f"{path.name} fails with {error.ename}: {error.evalue}") from None
    return "\n".join(map(_cell, notebook.cells[1:]))


def _cell(cell: Any) -> str:
    if cell.cell_type != "code":
        return markdown2html(cell.source)
    code = (
        f'<details class="code"><summary>Code</summary><pre>{escape(cell.source)}</pre></details>'
    )
    return code + "".join(map(_output, cell.outputs))


def _output(output: Any) -> str:
    data = output.get("data", {"text/plain": output.get("text", "")})
    if "text/html" in data:
        return data["text/html"]
    if "text/markdown" in data:
        return markdown2html(data["text/markdown"])
    if "image/png" in data:
        about = output.metadata.get("image/png", {})
        size = f'width="{about["width"]}"' if "width" in about else ""
        alt = escape(about.get("alt", "A figure"))
        source = f"data:image/png;base64,{data['image/png']}"
        return f'<figure><img alt="{alt}" {size} src="{source}"></figure>'
    return f"<pre>{escape(data.get('text/plain', ''))}</pre>"


def _as_mathml(found: re.Match[str]) -> str:
    if found[1]:
        return found[1]
    return convert(unescape(found[3] or found[4]), display="block" if found[3] else "inline")


def _page(title: str, body: str) -> str:
    body = _LIVE_LINK.sub(r"\1", _NOTEBOOK_LINK.sub(r'href="\1.html', _MATHS.sub(_as_mathml, body)))
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{static('style.css', 'page.css')}</style>"
        f'<nav><a href="index.html">Ludograph</a></nav><main class="lg-prose">{body}</main></html>'
    )
