"""Builds the whole site, and puts it in its folder."""

import hashlib
import json
import os
import shutil
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

from ...panels.outline import lessons_in
from ..pages import HOME, HOMEWORK, pages_in
from .addresses import page_of
from .fetching import SCRIPTS, Unavailable
from .linked_files import linked_files
from .live_folder import Workshop
from .pages import Page, Site, index_html, page_html
from .rehearsal import rehearse

RECORD = ".ludograph-site.json"
"""Lists what an export wrote, so that the next one removes that and nothing else."""
_MOST_AT_ONCE = 8


def write_site(
    source: Path, folder: Path, live: bool | None, repository: str, report: Callable[[str], None]
) -> bool:
    """Returns whether the pages are live. With ``live`` None, they are if they can be."""
    lessons = lessons_in(source)
    if not (lessons or any(name.startswith(f"{HOMEWORK}/") for name in pages_in(source))):
        raise ValueError(f"{source} holds no lessons")
    earlier = _earlier_files(folder)
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        workshop = _workshop(scratch, live)
        # A copy, as a lesson may write files.
        course, built = scratch / "course", scratch / "site"
        shutil.copytree(source, course, ignore=_not_course(folder), ignore_dangling_symlinks=True)
        built.mkdir()
        names = {name for name in pages_in(course) if workshop or "/" not in name}
        site = Site(names, lessons, repository)
        pages = []
        for page in _rehearsed(course, sorted(names), workshop):
            pages.append(page)
            report(str(folder / page_of(page.name)))
        linked = {
            file
            for page in pages
            for text in page.texts().values()
            for file in linked_files(text, course, page.name, pages_in(course))
        }
        for name in sorted(linked):
            _copy(course / name, built / name)
            report(str(folder / name))
        if workshop:
            site.files = workshop.write(built, _for_the_browser(course, pages, scratch, report))
        for page in pages:
            _write(built / page_of(page.name), page_html(page, site))
        if HOME not in names:
            _write(built / "index.html", index_html(site))
        if workshop:
            _write_offline_script(built, site)
        _replace(folder, earlier, built)
    return bool(workshop)


def _workshop(scratch: Path, live: bool | None) -> Workshop | None:
    try:
        return None if live is False else Workshop(scratch)
    except Unavailable as lack:
        if live:
            raise
        warnings.warn(f"these pages can be read but not played, because {lack}", stacklevel=1)
        return None


def _not_course(site: Path) -> Callable[[str, list[str]], list[str]]:
    def left_out(parent: str, names: list[str]) -> list[str]:
        return [
            name
            for name in names
            if name.startswith(".")
            or name in ("__pycache__", "node_modules")
            or Path(parent, name).resolve() == site.resolve()
        ]

    return left_out


def _rehearsed(course: Path, names: list[str], workshop: Workshop | None) -> Iterator[Page]:
    def prepare(name: str) -> Page:
        try:
            notebook = nbformat.read(course / name, as_version=4)
        except (ValueError, AttributeError, nbformat.ValidationError) as error:
            raise ValueError(f"{name} is not a notebook that can be read: {error}") from None
        rehearsal = rehearse(course, name)
        try:
            drawn = workshop.snapshots(rehearsal.messages) if workshop and rehearsal.live else {}
        except Unavailable as fault:  # a lecturer's own widget may need a real browser
            warnings.warn(f"{name} will show pictures until Python starts: {fault}", stacklevel=1)
            drawn = {name: rehearsal.stills[name] for name in rehearsal.live}
        return Page(name, notebook, rehearsal, drawn)

    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE)) as pool:
        yield from pool.map(prepare, names)


def _for_the_browser(
    course: Path, pages: list[Page], scratch: Path, report: Callable[[str], None]
) -> Path:
    """The notebooks, which the contents and the glossary come from, and what their code reads."""
    folder = scratch / "for-the-browser"
    for page in pages:
        cells = [{"cell_type": c.cell_type, "source": c.source} for c in page.notebook.cells]
        whole = {"cells": cells, "metadata": page.notebook.metadata}
        # Of homework and dashboards, only the names are needed.
        _write(folder / page.name, "" if "/" in page.name else json.dumps(whole))
    read = {file for page in pages for file in page.rehearsal.files} - {page.name for page in pages}
    for name in sorted(read):
        _copy(course / name, folder / name)
        report(f"{name} is published too, since a lesson's code reads it")
    return folder


def _write_offline_script(built: Path, site: Site) -> None:
    """It changes when any file does, which is how a browser learns of a rebuilt site."""
    files = sorted(path for path in built.rglob("*") if path.is_file())
    edition = hashlib.sha256(b"".join(hashlib.sha256(p.read_bytes()).digest() for p in files))
    shared = json.dumps((site.files or {})["all"])
    script = (SCRIPTS / "offline.js").read_text(encoding="utf-8")
    _write(built / "offline.js", f"// {edition.hexdigest()}\nconst SHARED = {shared};\n{script}")


def _earlier_files(folder: Path) -> list[Path]:
    if not folder.exists() or not any(folder.iterdir()):
        return []
    try:
        paths = [folder / name for name in json.loads((folder / RECORD).read_bytes())["files"]]
    except (OSError, ValueError, LookupError, TypeError):
        raise ValueError(f"{folder} is not empty: choose a new folder") from None
    return [path for path in paths if path.resolve().is_relative_to(folder.resolve())]


def _replace(folder: Path, earlier: list[Path], built: Path) -> None:
    _write(built / ".nojekyll", "")  # or GitHub Pages would leave out names that start with _
    names = sorted(
        path.relative_to(built).as_posix() for path in built.rglob("*") if path.is_file()
    )
    _write(built / RECORD, json.dumps({"version": 1, "files": names}, indent=1))
    shutil.copytree(built, folder, dirs_exist_ok=True)
    for path in set(earlier) - {folder / name for name in names}:
        path.unlink(missing_ok=True)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
