"""The memory of each lesson, in a browser of its own, once all its cells have come alive."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Page

import browsing

from .visitor import browser_with, new_profile, wait_for_quiet

SNAPSHOT = ".lg-stage[data-waiting]"
# A browser does not list its WebAssembly heaps, so each is noted when its bytes are asked for.
COUNT_HEAPS = b"""{
    const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer");
    const [seen, heaps] = [new WeakSet(), []];
    Object.defineProperty(WebAssembly.Memory.prototype, "buffer", { get() {
        if (!seen.has(this)) seen.add(this), heaps.push(new WeakRef(this));
        return get.call(this);
    } });
    const size = (heap) => heap.deref()?.buffer.byteLength ?? 0;
    globalThis.heapBytes = () => heaps.reduce((sum, heap) => sum + size(heap), 0);
}"""


def wake_all(page: Page) -> None:
    for cell in page.locator(".lg-code-cell").all():
        if cell.locator(SNAPSHOT).count():
            cell.evaluate("cell => cell.scrollIntoView({behavior: 'instant'})")
            cell.locator(SNAPSHOT).wait_for(state="detached")


def renderer_bytes(page: Page) -> int:
    """The proportional set size, which shares out the pages that processes have in common."""
    browser = page.context.browser.new_browser_cdp_session()
    processes = browser.send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [psutil.Process(each["id"]) for each in processes if each["type"] == "renderer"]
    return sum(each.memory_full_info().pss for each in renderers)


@contextmanager
def counting_heaps(site: Path) -> Iterator[Path]:
    """A copy of the site whose worker has a function ``heapBytes``."""
    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(site, Path(scratch, "site"))
        [worker] = copy.glob("live/worker-*.js")
        worker.write_bytes(COUNT_HEAPS + worker.read_bytes())
        yield copy


def report(site: Path) -> None:
    print("\n| Lesson | Renderers, MB | WebAssembly heaps, MB |\n|---|--:|--:|")
    sizes = {}
    with counting_heaps(site) as copy, browsing.file_server(copy) as host:
        for lesson in sorted(site.glob("[0-9][0-9]*-*.html")):
            with new_profile() as profile, browser_with(profile) as page:
                page.goto(host.url + lesson.name)
                wake_all(page)
                wait_for_quiet(page, host)
                sizes[lesson.stem] = size = renderer_bytes(page) / 1e6
                heaps = sum(worker.evaluate("heapBytes()") for worker in page.workers) / 1e6
                stills = page.locator(".lg-with-still").count()
            note = f" ({stills} cells could not run)" if stills else ""
            print(f"| {lesson.stem}{note} | {size:.0f} | {heaps:.0f} |", flush=True)
    heaviest = max(sizes, key=sizes.__getitem__)
    print(f"The heaviest is {heaviest}, with {sizes[heaviest]:.0f} MB")
