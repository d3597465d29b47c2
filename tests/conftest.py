import compileall
import os
import runpy
from pathlib import Path

import pytest

from ludograph.core import registry

ROOT = Path(__file__).resolve().parents[1]


def pytest_configure(config):
    """The tests start over a hundred Pythons, so what each does first is much of their time."""
    quick_start = ROOT / "tests" / "quick_start"
    runpy.run_path(str(quick_start / "sitecustomize.py"))
    if not hasattr(config, "workerinput"):  # xdist's workers inherit the rest
        paths = filter(None, (str(quick_start), os.environ.get("PYTHONPATH")))
        os.environ.update(PYTHONPATH=os.pathsep.join(paths), OPENBLAS_NUM_THREADS="1")
        for folder in ("engine", "widgets"):  # even under PYTHONDONTWRITEBYTECODE
            compileall.compile_dir(ROOT / folder, quiet=2)


def pytest_collection_modifyitems(items):
    """Browser tests go first: one worker takes them, and the other evens up with short tests."""
    items.sort(key=lambda item: "browser" not in item.fixturenames)


@pytest.fixture(scope="session")
def shared():
    """The folder of reference answers beside the checkout; only CI cannot do without it."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("the reference data (../shared) is not beside this checkout")
    return folder


@pytest.fixture(autouse=True)
def widget_callbacks_must_not_fail(caplog):
    """ipywidgets logs an exception in a callback and carries on; here it fails the test."""
    yield
    failures = [
        r.getMessage() for r in caplog.get_records("call") if "in callback" in r.getMessage()
    ]
    assert failures == []


@pytest.fixture(autouse=True)
def own_games_are_forgotten():
    """A game that one test registers would give the next test's commands more flags."""
    before = dict(registry.games)
    yield
    registry.games.clear()
    registry.games.update(before)


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: while Playwright runs, other tests would see its event loop."""
    import browsing

    if not browsing.find_browser():
        how = "install Chromium (apt-get install chromium), or set LUDOGRAPH_BROWSER to its path"
        if os.environ.get("CI"):
            pytest.fail(f"CI needs a browser: {how}")
        pytest.skip(f"no browser, so this browser test did not run: {how}")
    with browsing.chromium() as running:
        yield running
