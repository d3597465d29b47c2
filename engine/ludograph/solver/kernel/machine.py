"""The process's one instance of the search kernels, and with it the table that they share.

A search in progress is just bytes that its caller keeps. So searches can be interleaved, dropped or
interrupted, and carried into another thread or a forked process.
"""

import ctypes
import os
import re
import threading
import warnings
from functools import cache
from typing import Any

from ...core.platform import IN_BROWSER
from ...core.recursion import stopped_clock
from .runtime import BrowserRuntime, Runtime, WasmtimeRuntime

DEFAULT_MEGABYTES = 256
MOST_MEGABYTES = 4000
"""A WebAssembly module has 4 GB in all."""
WideSet = ctypes.c_uint64 * 2
FIELD_TYPES: dict[str, Any] = {"Number": ctypes.c_int64, "Set": ctypes.c_uint64, "WideSet": WideSet}


def cap_in_bytes() -> int:
    text = os.environ.get("LUDOGRAPH_TABLE_MB", str(DEFAULT_MEGABYTES))
    if not text.strip().isdecimal() or int(text) < 1:
        raise ValueError(f"LUDOGRAPH_TABLE_MB must be a whole number of megabytes, not {text!r}")
    return min(int(text), MOST_MEGABYTES) << 20


class Machine:
    def __init__(self, runtime: Runtime, table_cap: int) -> None:
        self._runtime = runtime
        self._table_cap = table_cap
        self._lock = threading.Lock()
        self._prepared_for: str | None = None
        self._progress = self._struct("progress_fields")
        self._questions: dict[str, Any] = {}

    def _reply(self, export: str, request: bytes = b"") -> bytes:
        with self._lock:
            if export != self._prepared_for:
                self._prepare(export)
            self._runtime.write(self._workspace, request)
            return self._runtime.read(self._workspace, self._runtime.call(export))

    def _prepare(self, export: str) -> None:
        # This stays None after an interrupt, when the workspace may have moved.
        before, self._prepared_for = self._prepared_for, None
        with stopped_clock():
            restarted = self._runtime.prepare(export)
        if restarted or before is None:
            self._workspace = self._runtime.call("workspace")
        self._prepared_for = export

    def _struct(self, export: str) -> Any:
        """The twin of a SHARED_STRUCT, made from its declaration."""
        declared = re.findall(r"(\w+) (\w+)(?:\[(\d+)\])?;", self._reply(export).decode())
        fields = [
            (name, FIELD_TYPES[kind] * int(length) if length else FIELD_TYPES[kind])
            for kind, name, length in declared
        ]
        # With no slots, a misspelt field is an error.
        return type(export, (ctypes.LittleEndianStructure,), {"_fields_": fields, "__slots__": ()})

    def question_type(self, kernel: str) -> Any:
        if kernel not in self._questions:
            self._questions[kernel] = self._struct(f"{kernel}_question_fields")
        return self._questions[kernel]

    def new_search(self, owner: int, stored: int, question: Any) -> tuple[Any, bytes]:
        """A search is its ``Progress`` and the bytes that follow it."""
        progress = self._progress(owner=owner, stored=stored, table_cap=self._table_cap)
        return progress, bytes(question)

    def advance(self, kernel: str, progress: Any, rest: bytes) -> tuple[Any, bytes]:
        reply = self._reply(f"{kernel}_advance", bytes(progress) + rest)
        return self._progress.from_buffer_copy(reply), reply[ctypes.sizeof(progress) :]

    @property
    def table_bytes(self) -> int:
        with self._lock:
            return self._runtime.call("table_bytes")


@cache
def _machine_of(process: int) -> Machine | None:
    """A forked process gets its own, as another thread may have been using its parent's."""
    cap = cap_in_bytes()
    try:
        with stopped_clock():
            return Machine(BrowserRuntime() if IN_BROWSER else WasmtimeRuntime(), cap)
    except Exception as failure:  # wasmtime has no build for this system, or no memory
        words = f"the compiled solver did not start, so the slower generic one answers: {failure}"
        warnings.warn(words, RuntimeWarning, stacklevel=2)
        return None


def machine() -> Machine | None:
    """Started at the first call. None, after a warning, if that failed."""
    return _machine_of(os.getpid())


def forget() -> None:
    """Start again with an empty table, as a benchmark must."""
    _machine_of.cache_clear()
