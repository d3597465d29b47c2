"""`python -m ludograph.solver.kernel` checks that the compiled solver runs on this machine."""

from .runtime import MODULE, WasmtimeRuntime

WasmtimeRuntime().prepare("switching_advance")  # compiles both modules
print(f"The solver is ready: {MODULE}")
