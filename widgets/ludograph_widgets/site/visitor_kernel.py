"""A visitor's kernel: ipykernel, within limits."""

import gc
import os
import sys
from typing import Any

if __name__ == "__main__":
    if sys.platform == "linux" and "LUDOGRAPH_MEMORY_MB" in os.environ:
        import resource

        limit = int(os.environ["LUDOGRAPH_MEMORY_MB"]) << 20
        resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
    if hasattr(os, "nice"):
        os.nice(5)  # the server, which every visitor needs, goes before any one search

    from ludograph.solver.kernel.machine import machine

    machine()  # now, or a whole class would wait for it at the same click

    from ipykernel.kernelapp import IPKernelApp

    app: Any = IPKernelApp.instance()
    app.initialize()
    # What a page's cells made lasts as long as the page. Looking through it all for garbage would
    # cost a click 0.13 s, and a class that clicks together would queue for that.
    app.shell.events.register("post_run_cell", lambda _result: gc.freeze())
    app.start()
