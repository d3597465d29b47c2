"""Where a census's batches run."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import ExitStack, contextmanager
from typing import Any

from ..core.arguments import whole_number
from ..core.platform import IN_BROWSER, needs_jupyter


class _InThisProcess(Executor):
    def submit(self, function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future:
        future: Future = Future()
        future.set_result(function(*arguments, **named))
        return future


@contextmanager
def workers_of(executor: Any) -> Iterator[tuple[Executor, Callable[[], int]]]:
    """An executor, and a way to ask how many batches it can work on at once."""
    if IN_BROWSER and executor not in (None, 1):
        raise needs_jupyter("a census with several workers takes other processes")
    with ExitStack() as cleanup:
        if isinstance(executor, str):
            executor = cleanup.enter_context(_dask_client(executor))
        if hasattr(executor, "get_executor"):
            # Dask runs a dead worker's batches again; pure=False keeps equal batches apart.
            yield executor.get_executor(pure=False), lambda: sum(executor.nthreads().values())
        elif hasattr(executor, "submit"):
            yield executor, lambda: os.cpu_count() or 1
        elif executor == 1 or IN_BROWSER:
            yield _InThisProcess(), lambda: 0
        else:
            # Unlike multiprocessing, loky takes a notebook's functions and needs no main guard.
            import loky

            count = loky.cpu_count() if executor is None else whole_number("executor", executor, 1)
            pool = loky.ProcessPoolExecutor(
                count, initializer=_follow_parent, initargs=(os.getpid(),)
            )
            cleanup.callback(pool.shutdown, kill_workers=True)
            yield pool, lambda: count


def _dask_client(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise ValueError(
            "a scheduler needs Dask: install Ludograph with the extra [dask]"
        ) from None
    try:
        return Client(address, timeout=15, set_as_default=False)
    except OSError:
        raise ValueError(f"no Dask scheduler answered at {address}") from None


def _follow_parent(parent: int) -> None:
    """End this worker if the census is killed, as it would otherwise wait for ever."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    if os.name == "posix":
        threading.Thread(target=watch, daemon=True).start()
