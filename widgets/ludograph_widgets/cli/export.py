"""``ludograph export``."""

import argparse
from pathlib import Path
from typing import Any

from ..course_files import lessons_folder
from .common import require_empty


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("export", help="write the course as static web pages")
    parser.add_argument("folder", type=Path, help="a new or empty folder for the pages")
    parser.add_argument("--course", type=Path, help="your own copy (default: the built-in one)")
    parser.set_defaults(run=_export)


def _export(options: argparse.Namespace) -> int:
    from ..site.static_pages import write_site

    require_empty(options.folder, "choose a new folder")
    for page in write_site(options.course or lessons_folder(), options.folder):
        print(page, flush=True)
    return 0
