"""An error in a learner's own code, as a sentence that says where to look."""

import re
import sysconfig
import traceback
from pathlib import Path

import ludograph
from ludograph.core.platform import IN_BROWSER, needs_jupyter

_LIBRARIES = (
    *(sysconfig.get_path(kind) for kind in ("stdlib", "purelib", "platlib")),
    str(Path(ludograph.__file__).parent),
    str(Path(__file__).parents[1]),
    "<frozen",
    "/lib/python",  # Pyodide's, which sysconfig spells with two slashes
)


def _own_line(error: BaseException) -> traceback.FrameSummary | None:
    """The innermost line of the learner's that led to the error."""
    frames = reversed(traceback.extract_tb(error.__traceback__))
    return next((frame for frame in frames if not frame.filename.startswith(_LIBRARIES)), None)


def _lack(error: BaseException) -> ValueError | None:
    """What a browser's Python is missing, if that was the trouble."""
    if isinstance(error, ModuleNotFoundError):
        return needs_jupyter(f"the module {error.name} is not part of this site")
    if re.search("support processes|start new thread", str(error)):
        return needs_jupyter("that takes another thread or process")
    return None


def failure(what: str, error: BaseException) -> str:
    words = f"{what} failed with {type(error).__name__}: {error}"
    if IN_BROWSER and (lack := _lack(error)):
        words = f"{what} failed: {lack}"
    if frame := _own_line(error):
        within = "" if frame.name == "<module>" else f", in {frame.name}"
        words += f". See line {frame.lineno}{within}: {frame.line}"
    return words


def complaint_of(error: Exception) -> str:
    """Our own refusals are sentences already."""
    if isinstance(error, ValueError) and _own_line(error) is None:
        return f"{str(error)[:1].upper()}{str(error)[1:]}."
    return failure("The board", error)
