"""The same C, built natively under sanitizers, and the same module in a browser."""

import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import ludograph as lg

HERE = Path(__file__).parent
scores = runpy.run_path(str(HERE / "other_runtimes.py"))["scores"]


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gcc"), reason="needs Linux's gcc")
def test_the_sanitizers_find_nothing_and_the_answers_agree(tmp_path):
    sources = [path for path in Path(lg.__file__).parent.rglob("*.c") if path.name != "heap.c"]
    flags = "-std=gnu2x -O1 -g -shared -fPIC -fno-strict-aliasing -Wall -Wextra -Werror"
    checks = "-fsanitize=address,undefined,bounds-strict -fno-sanitize-recover=all"
    library = tmp_path / "kernels.so"
    build = ["gcc", *flags.split(), *checks.split(), *sources, HERE / "native_heap.c"]
    subprocess.run([*build, "-o", library], check=True)
    preloaded = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    settings = {
        "LD_PRELOAD": preloaded,
        "ASAN_OPTIONS": "detect_leaks=0",  # Python leaks by design
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    done = subprocess.run(
        [sys.executable, HERE / "other_runtimes.py", library, "60"],
        env={**os.environ, **settings},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == scores(60)
