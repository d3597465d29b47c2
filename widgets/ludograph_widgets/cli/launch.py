"""``ludograph open`` and ``ludograph serve``."""

import argparse
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from ludograph.core.arguments import whole_number

from ..course_files import EARLIER, FIRST_LESSON, copy_lessons, lessons_folder
from ..site import JUPYTER_FILES
from ..site.pages import page_named

LEAST_MEMORY_MB = 600
"""Room for a kernel's libraries, the solver and a lesson."""


def add_commands(commands: Any) -> None:
    opening = commands.add_parser("open", help="open your own copy of the course in JupyterLab")
    opening.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("ludograph-course"),
        help="where your copy lives (default: %(default)s); nothing that you wrote is overwritten",
    )
    opening.set_defaults(run=_open)
    serving = commands.add_parser("serve", help="serve the dashboards and the lessons with Voila")
    serving.add_argument(
        "folder",
        nargs="?",
        type=Path,
        help="your own copy of the course (default: the built-in one)",
    )
    for flag, default, about in (
        ("--preheat", 2, "kernels to make ready at the start"),
        ("--visitors", 60, "the most pages open at once"),
        ("--idle-minutes", 30, "how long an untouched page keeps its kernel"),
        ("--search-seconds", 20, "how long a hint searches before it must be asked again"),
        ("--memory-mb", 1024, "the most memory for one visitor"),
    ):
        serving.add_argument(
            flag, type=int, default=default, metavar="N", help=f"{about} (default: {default})"
        )
    serving.add_argument(
        "--page",
        help="the page to preheat: a lesson's number or a notebook's name (default: playground)",
    )
    serving.add_argument(
        "--load-solver", action="store_true", help="does nothing: every kernel has the solver"
    )
    serving.add_argument(
        "--theme",
        choices=("system", "light", "dark"),
        default="system",
        help="the theme until a visitor picks one (default: as the visitor's system has it)",
    )
    serving.add_argument(
        "--base-url",
        default="/",
        metavar="PATH",
        help="the path at which a proxy shows the site, such as /games/ (default: %(default)s)",
    )
    serving.set_defaults(run=_serve)
    for parser, port in ((opening, 8888), (serving, 8866)):
        parser.add_argument(
            "--host",
            "--ip",
            default="127.0.0.1",
            help="the address to listen on (default: %(default)s)",
        )
        parser.add_argument("--port", type=int, default=port, help="default: %(default)s")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")


def _open(options: argparse.Namespace) -> int:
    copy = copy_lessons(options.folder)
    print(f"Your copy of the course is in {options.folder} ({len(copy.added)} new files).")
    for names, words in (
        (copy.updated, "Updated, as you had not edited them: {}."),
        (copy.set_aside, f"You had run and saved these, so {EARLIER}/ has your copies: {{}}."),
        (copy.edited, "Kept as you left them: {}."),
        (copy.outdated, "Kept with your changes, though this release has newer versions: {}."),
    ):
        if names:
            print(words.format(", ".join(names)))
    if copy.edited or copy.outdated:
        print("Rename one, and run this command again, to get a fresh copy beside it.")
    # Its labconfig folder answers JupyterLab's question about news.
    settings = filter(None, (os.environ.get("JUPYTER_CONFIG_PATH"), str(JUPYTER_FILES)))
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(settings)
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return _become(
        "jupyterlab",
        f"--ServerApp.root_dir={options.folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
        f"--ip={options.host}",
        f"--port={options.port}",
        # Neither the news feed nor the update check is any use to a class, and both go online.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        *(["--no-browser"] if options.no_browser else []),
        *(["--allow-root"] if as_root else []),
    )


def _serve(options: argparse.Namespace) -> int:
    for name in ("preheat", "visitors", "idle_minutes", "search_seconds", "memory_mb"):
        least = {"preheat": 0, "memory_mb": LEAST_MEMORY_MB}.get(name, 1)
        whole_number(f"--{name.replace('_', '-')}", getattr(options, name), least)
    folder = options.folder or lessons_folder()
    page = page_named(folder, options.page)
    os.environ.update(
        LUDOGRAPH_SEARCH_SECONDS=str(options.search_seconds),
        LUDOGRAPH_MEMORY_MB=str(options.memory_mb),
        LUDOGRAPH_TABLE_MB=os.environ.get("LUDOGRAPH_TABLE_MB", str(options.memory_mb // 16)),
    )
    return _become(
        "ludograph_widgets.site.server",
        str(folder),
        f"--Site.ip={options.host}",
        f"--port={options.port}",
        f"--Site.preheated={options.preheat}",
        f"--Site.preheated_page={page}",
        f"--Site.most_visitors={options.visitors}",
        f"--Site.idle_seconds={options.idle_minutes * 60}",
        f"--Site.first_theme={options.theme}",
        f"--Site.base_url={_base_url(options.base_url)}",
        *(["--no-browser"] if options.no_browser else []),
    )


def _base_url(path: str) -> str:
    parts = [part for part in path.split("/") if part]
    if not all(re.fullmatch(r"[\w~-][\w~.-]*", part, re.ASCII) for part in parts):
        raise ValueError(f"--base-url must be a plain path, such as /games/, not {path!r}")
    return "/".join(["", *parts, ""])


def _become(module: str, *arguments: str) -> int:
    """Run a server in this process's place, so that Ctrl-C and kill reach it."""
    command = [sys.executable, "-m", module, *arguments]
    # Another environment's "python3" kernel would lack Ludograph.
    environment = {**os.environ, "JUPYTER_PREFER_ENV_PATH": "1"}
    sys.stdout.flush()
    if os.name == "posix":
        os.execve(sys.executable, command, environment)
    return subprocess.call(command, env=environment)
