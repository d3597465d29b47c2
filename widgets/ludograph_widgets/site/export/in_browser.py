"""What ``scripts/worker.js`` calls, once Pyodide has started."""

import asyncio
import gc
import json
import os
from collections.abc import Callable
from pathlib import Path

COURSE = Path("/course")


def start(post: Callable[[str], None], settings: str) -> Callable[[str], None]:
    """Returns the function that takes the page's requests."""
    gc.disable()  # importing makes many objects and no garbage
    from ...board.stores import store
    from ..pages import pages_in
    from .page_kernel import PageKernel

    page = json.loads(settings)
    os.chdir((COURSE / page["notebook"]).parent)
    kernel = PageKernel(post, page["notebook"], pages_in(COURSE), page["drawn"])
    asyncio.get_event_loop().set_exception_handler(
        lambda _loop, about: kernel.shell.show_error(
            about.get("exception") or RuntimeError(about["message"])
        )
    )
    store()  # first of all, so that each widget starts from its saved work
    gc.freeze()
    gc.enable()
    return kernel.receive
