"""An error in a learner's own code, as a sentence that says where to look."""

import sysconfig
import traceback
from pathlib import Path

import ludograph

_LIBRARIES = (
    *(sysconfig.get_path(kind) for kind in ("stdlib", "purelib", "platlib")),
    str(Path(ludograph.__file__).parent),
    str(Path(__file__).parents[1]),
    "<frozen",
)


def _own_line(error: Exception) -> traceback.FrameSummary | None:
    """The innermost line of the learner's that led to the error."""
    frames = reversed(traceback.extract_tb(error.__traceback__))
    return next((frame for frame in frames if not frame.filename.startswith(_LIBRARIES)), None)


def failure(what: str, error: Exception) -> str:
    words = f"{what} failed with {type(error).__name__}: {error}"
    if frame := _own_line(error):
        words += f". See line {frame.lineno}, in {frame.name}: {frame.line}"
    return words


def complaint_of(error: Exception) -> str:
    """Our own refusals are sentences already."""
    if isinstance(error, ValueError) and _own_line(error) is None:
        return f"{str(error)[:1].upper()}{str(error)[1:]}."
    return failure("The board", error)
