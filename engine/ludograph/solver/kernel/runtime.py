"""What runs the WebAssembly module. It imports nothing, so any engine can fill this interface."""

import atexit
import ctypes
import sys
from functools import cache
from pathlib import Path
from typing import Any, Protocol
from weakref import WeakSet

MODULE = Path(__file__).with_name("kernels.wasm")
NARROW_MODULE = MODULE.with_name("narrow_kernels.wasm")
"""Without the kernels of wide sets, which take wasmtime nearly as long again to compile."""


class Runtime(Protocol):
    """One instance of the module, for one thread at a time."""

    def prepare(self, name: str) -> bool:
        """Get ready to call an export. True if that started the memory afresh."""

    def call(self, name: str) -> int:
        """Call an export. None takes an argument."""

    def read(self, address: int, size: int) -> bytes: ...

    def write(self, address: int, data: bytes) -> None: ...


def _addresses_are_limited() -> bool:
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


@cache
def _compiled(path: Path, few_addresses: bool) -> tuple[Any, Any]:
    import wasmtime

    config = wasmtime.Config()
    # Both of these start threads, which a forked process would lack.
    config.parallel_compilation = False
    config.macos_use_mach_ports = False
    if few_addresses:
        # Otherwise it reserves over 4 GB of them, which spares it a check on each use of memory.
        config.memory_reservation = config.memory_reservation_for_growth = 64 << 20
        config.memory_guard_size = 1 << 16
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, path.read_bytes())


class WasmtimeRuntime:
    def __init__(self) -> None:
        _living.add(self)
        self._start(NARROW_MODULE)

    def _start(self, path: Path) -> None:
        import wasmtime

        engine, module = compiled = _compiled(path, _addresses_are_limited())
        store = wasmtime.Store(engine)
        exports: Any = wasmtime.Instance(store, module, []).exports(store)
        self._store, self._exports, self._compiled = store, exports, compiled

    def prepare(self, name: str) -> bool:
        if missing := name not in self._exports:
            self._start(MODULE)
        return missing

    def call(self, name: str) -> int:
        return self._exports[name](self._store)

    def read(self, address: int, size: int) -> bytes:
        return ctypes.string_at(self._native(address), size)

    def write(self, address: int, data: bytes) -> None:
        ctypes.memmove(self._native(address), data, len(data))

    def _native(self, address: int) -> int:
        """The memory may have moved when it last grew."""
        return ctypes.addressof(self._exports["memory"].data_ptr(self._store).contents) + address


class BrowserRuntime:
    """The WebAssembly engine that Pyodide itself runs in."""

    def __init__(self) -> None:
        import js
        from pyodide.ffi import to_js

        module = js.WebAssembly.Module.new(to_js(MODULE.read_bytes()))
        self._exports = js.WebAssembly.Instance.new(module).exports
        self._bytes_at = js.Uint8Array.new

    def prepare(self, name: str) -> bool:
        """A browser compiles each function when it is first called."""
        return False

    def call(self, name: str) -> int:
        return getattr(self._exports, name)()

    def read(self, address: int, size: int) -> bytes:
        return self._bytes_at(self._exports.memory.buffer, address, size).to_bytes()

    def write(self, address: int, data: bytes) -> None:
        self._bytes_at(self._exports.memory.buffer, address, len(data)).assign(data)


_living: WeakSet[WasmtimeRuntime] = WeakSet()


@atexit.register
def _leave_to_the_system() -> None:
    """Python must not free them as it ends: wasmtime may be half gone, or a thread still inside."""
    for runtime in _living:
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(runtime))
