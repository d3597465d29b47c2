"""The static site in Chromium: opening against JupyterLite, and hints against Jupyter, in one run.

    uv run --group dev python benchmarks/static_site.py [SITE] [--only opening|hints] [--memory]

It needs Chromium, and Node.js with npm. Exits with status 1 if a target is missed.
"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from static_site_parts import hints, memory, opening

from ludograph_widgets.course_files import FIRST_LESSON, lessons_folder

COMPARISONS = {"opening": opening.compare, "hints": hints.compare}


def build(scratch: Path, whole: bool) -> Path:
    course = lessons_folder()
    if not whole:
        course = scratch / "course"
        (course / "dashboards").mkdir(parents=True)
        for name in (FIRST_LESSON, "glossary.ipynb", "dashboards/playground.ipynb"):
            shutil.copy(lessons_folder() / name, course / name)
    print(f"Building {'the whole site' if whole else 'lesson 0 and the playground'}", flush=True)
    export = sys.executable, "-m", "ludograph_widgets.cli", "export", scratch / "site"
    subprocess.run([*export, "--live", "--course", course], check=True, stdout=subprocess.DEVNULL)
    return scratch / "site"


def main() -> int:
    layout = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=layout)
    parser.add_argument("site", nargs="?", type=Path, help="a live export (default: build one)")
    parser.add_argument("--rounds", type=int, default=3, help="default: %(default)s")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--only", choices=COMPARISONS, help="one of the two comparisons")
    choice.add_argument("--memory", action="store_true", help="each lesson's memory, on Linux")
    options = parser.parse_args()
    if options.site and not (options.site / "live").is_dir():
        parser.error(f"{options.site} is not a site written by `ludograph export --live`")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if options.memory and sys.platform != "linux":
        parser.error("only Linux reports the proportional set size, which --memory needs")
    with TemporaryDirectory() as scratch:
        site = options.site or build(Path(scratch), whole=options.memory)
        if options.memory:
            memory.report(site)
            return 0
        chosen = [options.only] if options.only else COMPARISONS
        met = [COMPARISONS[name](site, options.rounds) for name in chosen]
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
