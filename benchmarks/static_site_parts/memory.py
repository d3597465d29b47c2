"""The memory of each lesson, in a browser of its own, once all its cells have come alive."""

import json
from itertools import count
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Page

import browsing

from .visitor import browser_with, new_profile, wait_for_quiet

SNAPSHOT = ".lg-stage[data-waiting]"
TOTAL_SIZE = "function () { return this.reduce((sum, each) => sum + each.buffer.byteLength, 0) }"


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


def heap_bytes(page: Page) -> int:
    """Every WebAssembly memory in Python's worker, as allocated. Asking collects the garbage."""
    session, replies, numbers = page.context.new_cdp_session(page), {}, count()
    targets = session.send("Target.getTargets")["targetInfos"]
    [worker] = [each["targetId"] for each in targets if each["type"] == "worker"]
    # Playwright opens no session with a worker, so the page's session carries the messages.
    line = session.send("Target.attachToTarget", {"targetId": worker})

    def hear(event: dict[str, Any]) -> None:
        reply = json.loads(event["message"])
        replies[reply.get("id")] = reply

    def ask(method: str, **params: Any) -> Any:
        message = {"id": (number := next(numbers)), "method": method, "params": params}
        session.send("Target.sendMessageToTarget", {**line, "message": json.dumps(message)})
        while number not in replies:
            page.wait_for_timeout(20)
        return replies[number]["result"]

    session.on("Target.receivedMessageFromTarget", hear)
    kind = ask("Runtime.evaluate", expression="WebAssembly.Memory.prototype")["result"]["objectId"]
    found = ask("Runtime.queryObjects", prototypeObjectId=kind)["objects"]["objectId"]
    total = ask("Runtime.callFunctionOn", objectId=found, functionDeclaration=TOTAL_SIZE)
    return total["result"]["value"]


def report(site: Path) -> None:
    print("\n| Lesson | Renderers, MB | WebAssembly heaps, MB |\n|---|--:|--:|")
    sizes = {}
    with browsing.file_server(site) as host:
        for lesson in sorted(site.glob("[0-9][0-9]*-*.html")):
            with new_profile() as profile, browser_with(profile) as page:
                page.goto(host.url + lesson.name)
                wake_all(page)
                wait_for_quiet(page, host)
                sizes[lesson.stem] = size = renderer_bytes(page) / 1e6
                heaps = heap_bytes(page) / 1e6
                stills = page.locator(".lg-with-still").count()
            note = f" ({stills} cells could not run)" if stills else ""
            print(f"| {lesson.stem}{note} | {size:.0f} | {heaps:.0f} |", flush=True)
    heaviest = max(sizes, key=sizes.__getitem__)
    print(f"The heaviest is {heaviest}, with {sizes[heaviest]:.0f} MB")
