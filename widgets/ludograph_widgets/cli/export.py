"""``ludograph export``."""

import argparse
import re
from functools import partial
from pathlib import Path
from typing import Any

from ..course_files import lessons_folder


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("export", help="write the course as a static web site")
    parser.add_argument("folder", type=Path, help="a new or empty folder, or an earlier export")
    parser.add_argument("--course", type=Path, help="your own copy (default: the built-in one)")
    parser.add_argument(
        "--live",
        action=argparse.BooleanOptionalAction,
        help="insist on pages that can be played, or write only readable ones, with no script",
    )
    parser.add_argument(
        "--repository", metavar="OWNER/NAME", help="on GitHub, for a link to Binder on each page"
    )
    parser.set_defaults(run=_export)


def _export(options: argparse.Namespace) -> int:
    from ..site.export.folder import write_site

    folder, repository = options.folder, options.repository or ""
    if repository and not re.fullmatch(r"[\w.-]+/[\w.-]+", repository):
        raise ValueError(f"--repository takes OWNER/NAME, not {repository!r}")
    course = options.course or lessons_folder()
    if write_site(course, folder, options.live, repository, partial(print, flush=True)):
        print(f"Put {folder} on any web host. To try it here: python -m http.server -d {folder}")
    return 0
