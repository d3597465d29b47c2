"""The build hook that compiles every C file of the engine into WebAssembly."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGE = Path(__file__).with_name("ludograph")
MODULE = PACKAGE / "solver" / "kernel" / "kernels.wasm"
NARROW_MODULE = MODULE.with_name("narrow_kernels.wasm")
FLAGS = [
    "--target=wasm32-freestanding",
    # What wasmtime and every current browser have.
    "-mcpu=mvp+bulk_memory+bulk_memory_opt+nontrapping_fptoint+sign_ext+simd128",
    "-std=c23",
    "-O2",
    "-fno-strict-aliasing",  # frames are laid out in an array of bytes
    *["-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Werror"],
    "-ffreestanding",
    "-nostdlib",
    "-fvisibility=hidden",
    "-s",
    "-Wl,--no-entry,--export-dynamic,-z,stack-size=262144",
]


def compile_kernels() -> None:
    every = sorted(PACKAGE.rglob("*.c"))
    narrow = [path for path in every if b"#define WIDE_SETS" not in path.read_bytes()]
    with tempfile.TemporaryDirectory() as scratch:
        # Zig would otherwise keep a cache in the home folder, which may be missing or read-only.
        caches = {"ZIG_GLOBAL_CACHE_DIR": scratch, "ZIG_LOCAL_CACHE_DIR": scratch}
        for module, sources in (MODULE, every), (NARROW_MODULE, narrow):
            command = [sys.executable, "-m", "ziglang", "cc", *FLAGS, *map(str, sources)]
            subprocess.run([*command, "-o", str(module)], env={**os.environ, **caches}, check=True)


class KernelsHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_kernels()
        # They are named here because git ignores them, and so hatchling would too.
        for module in MODULE, NARROW_MODULE:
            build_data["artifacts"].append(f"/{module.relative_to(self.root).as_posix()}")
