"""A paper takes its own folder and one line in the catalogue, and then appears everywhere."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import ludograph as lg

HERE = Path(__file__).parent


def test_a_paper_takes_a_folder_and_one_line(tmp_path):
    engine = shutil.copytree(Path(lg.__file__).parent, tmp_path / "ludograph")
    shutil.copytree(HERE / "cops", engine / "cops")
    catalogue = (engine / "catalogue.py").read_text(encoding="utf-8")
    with_the_line = catalogue.replace("FOLDERS = (\n", 'FOLDERS = (\n    "cops",\n')
    (engine / "catalogue.py").write_text(with_the_line, encoding="utf-8")
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", HERE / "sightings.py"],
        env={**os.environ, "PYTHONPATH": path},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0 and "7 passed" in run.stdout, run.stdout + run.stderr
