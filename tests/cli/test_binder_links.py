"""The script by which the Pages workflow fills in the README's Binder links."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
README = (ROOT / "README.md").read_text(encoding="utf-8")
BINDER = "https://mybinder.org/v2/gh/"


def fill(readme, repository):
    command = sys.executable, ROOT / ".github" / "binder_links.py", readme, repository
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_copy_and_a_copy_of_it_get_their_own_links_and_nothing_else_changes(tmp_path, newline):
    # In a published copy, the placeholders are already gone.
    [present] = set(re.findall(rf"{BINDER}([^/\s]+/[^/\s]+)", README))
    foreign = f"See [another course]({BINDER}some/body/HEAD).\n"
    readme = tmp_path / "README.md"
    readme.write_text(foreign + README, encoding="utf-8", newline=newline)
    for repository in ("ada/games", "1st-year/graphs_2.0", "1st-year/graphs_2.0"):
        assert fill(readme, repository).returncode == 0
        expected = foreign + README.replace(BINDER + present, BINDER + repository)
        assert readme.read_bytes() == expected.replace("\n", newline).encode()


def test_an_address_in_place_of_a_name_is_refused(tmp_path):
    (readme := tmp_path / "README.md").write_text(README, encoding="utf-8")
    refusal = fill(readme, "https://github.com/ada/games")
    assert refusal.returncode and "a repository is written OWNER/NAME" in refusal.stderr
    assert readme.read_text(encoding="utf-8") == README
