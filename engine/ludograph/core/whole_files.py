"""Writing a file or a folder so that a crash or a full disk cannot leave half of it."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Write a hidden draft, then rename it. Each process has its own, so two never mix theirs."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:  # it would name the draft, or nothing
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def whole_folder(folder: Path) -> Iterator[Path]:
    """Yield a draft to write into. Only if all goes well does a new or empty folder get its files.

    The draft is inside the folder, which may be the current one, or the only one that is writable.
    """
    new_folders = [each for each in (folder, *folder.parents) if not each.exists()]
    draft = folder / f"unfinished-{os.getpid()}"
    moved: list[Path] = []
    try:
        draft.mkdir(parents=True)
        yield draft
        for each in list(draft.iterdir()):
            moved.append(each.rename(folder / each.name))
        draft.rmdir()
    except BaseException as error:
        for each in (draft, *moved):
            with suppress(OSError):
                shutil.rmtree(each) if each.is_dir() else each.unlink()
        for each in new_folders:
            with suppress(OSError):
                each.rmdir()
        if isinstance(error, OSError) and draft.name in str(error.filename or draft):
            words = f"{error.strerror or error}, so nothing was written"
            raise OSError(error.errno, words, str(folder)) from None
        raise
