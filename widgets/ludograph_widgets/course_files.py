"""Where the lessons are, and working copies of them."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ludograph.core.whole_files import write_whole
from ludograph.course import progress
from ludograph.records.versions import NewerVersion, check_version, parse_json

FIRST_LESSON = "00-welcome.ipynb"
MANIFEST = ".ludograph-copy.json"
"""In a copy: the fingerprint of each file as it was handed out."""
_MANIFEST_VERSION = 1
EARLIER = "earlier-versions"
"""In a copy: notebooks that were run and saved, and then replaced."""
_FIRST_RELEASE = Path(__file__).with_name("first_release.json")
"""The manifest of the copies that were made before there were manifests."""


def lessons_folder() -> Path:
    """Inside the package when it is installed from a wheel; otherwise in the checkout."""
    package = Path(__file__).resolve().parent
    packed = package / "notebooks"
    return packed if packed.is_dir() else package.parents[1] / "notebooks"


def lesson_files(folder: Path) -> list[Path]:
    """In the course's order, in which ``04b-….ipynb`` follows ``04-….ipynb``."""
    return sorted([*folder.glob("[0-9][0-9]-*.ipynb"), *folder.glob("[0-9][0-9][a-z]-*.ipynb")])


class Fingerprint(NamedTuple):
    exact: str
    content: str
    """Unchanged by running and saving a notebook."""


@dataclass
class Copied:
    """What became of the course's files, by name."""

    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    edited: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)
    """Edited by the learner, and changed in the course too."""
    set_aside: list[str] = field(default_factory=list)
    """Of those updated, the ones whose saved outputs are now in ``EARLIER``."""


def copy_lessons(folder: Path) -> Copied:
    """Add what the folder lacks, and update what its owner has not edited."""
    source, copied = lessons_folder(), Copied()
    recorded = _read_manifest(folder / MANIFEST)
    handed_out = _read_manifest(_FIRST_RELEASE) | recorded
    for original in sorted(source.rglob("*")):
        relative = original.relative_to(source)
        hidden = any(part.startswith((".", "__")) for part in relative.parts)
        if original.is_dir() or hidden or original.name.endswith(progress.SUFFIX):
            continue
        name, target, new = relative.as_posix(), folder / relative, fingerprint(original)
        old = handed_out.get(name)
        found = fingerprint(target) if target.is_file() else None
        if not (target.exists() or target.is_symlink()):
            _write(target, original.read_bytes())
            copied.added.append(name)
        elif found and found.content == new.content:
            pass
        elif found and old and found.content == old.content and not target.is_symlink():
            if found.exact != old.exact:
                aside = (folder / EARLIER / name).with_stem(f"{target.stem}-{found.exact[:8]}")
                _write(aside, target.read_bytes())
                copied.set_aside.append(name)
            _write(target, original.read_bytes())
            copied.updated.append(name)
        else:
            (copied.edited if old and old.content == new.content else copied.outdated).append(name)
            continue
        handed_out[name] = new
    if handed_out != recorded:
        manifest = {"version": _MANIFEST_VERSION, "files": handed_out}
        _write(folder / MANIFEST, json.dumps(manifest).encode())
    return copied


def fingerprint(path: Path) -> Fingerprint:
    exact = content = path.read_bytes().replace(b"\r\n", b"\n")
    if path.suffix == ".ipynb":
        # A notebook that cannot be read is somebody's work, and is known by its bytes.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            content = json.dumps(_written_in(json.loads(exact))).encode()
    return Fingerprint(sha256(exact).hexdigest()[:16], sha256(content).hexdigest()[:16])


def _written_in(notebook: dict) -> list[object]:
    """Its cells' text, and whatever Ludograph's widgets have stored in it, such as answers."""
    cells = notebook["cells"]
    texts = [(cell["cell_type"], "".join(cell["source"])) for cell in cells]
    stores = [each["metadata"] for each in (notebook, *cells)]
    stores += [output.get("data", {}) for cell in cells for output in cell.get("outputs", ())]
    stored = [value for store in stores for key, value in store.items() if "ludograph" in key]
    return [*(each for each in texts if each[1].strip()), *stored]


def _read_manifest(path: Path) -> dict[str, Fingerprint]:
    """One that is missing or damaged vouches for no file."""
    try:
        noun = "a list of the course's files"
        manifest = check_version(parse_json(path.read_bytes()), "version", noun, _MANIFEST_VERSION)
        return {name: Fingerprint(*each) for name, each in manifest["files"].items()}
    except NewerVersion as error:  # and the lessons beside it are newer than ours
        raise ValueError(f"{path}: {error}, or open another folder") from None
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}


def _write(path: Path, data: bytes) -> None:
    """All or nothing: half a lesson would pass for an edited one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, data)
