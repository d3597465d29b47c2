"""From opening lesson 0 to the machine's first reply, against JupyterLite's first widget."""

from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import Page

import browsing
from ludograph_widgets.course_files import FIRST_LESSON
from ludograph_widgets.site.export.addresses import page_of

from . import jupyterlite
from .visitor import browser_with, new_profile, wait_for_quiet

MOST_RATIO, MOST_MEGABYTES = 0.5, 20
# The page's clock starts with the navigation.
WHEN_THERE = "selector => document.querySelector(selector) && performance.now() / 1000"


class Visit(NamedTuple):
    seconds: float
    megabytes_by_then: float
    megabytes_in_all: float


def _until(page: Page, host: Any, selector: str) -> Visit:
    def megabytes() -> float:
        return sum(size for _, size in host.sent) / 1e6

    seconds = page.wait_for_function(WHEN_THERE, arg=selector, polling=20).json_value()
    by_then = megabytes()
    wait_for_quiet(page, host)
    return Visit(seconds, by_then, megabytes())


def first_widget(host: Any, profile: str) -> Visit:
    host.sent.clear()
    with browser_with(profile) as page:
        page.goto(host.url + jupyterlite.PAGE, wait_until="commit")
        return _until(page, host, jupyterlite.WIDGET)


def first_reply(host: Any, profile: str) -> Visit:
    host.sent.clear()
    with browser_with(profile) as page:
        # Otherwise a second visit would restore the reply, and not compute it.
        work = {"origin": f"http://127.0.0.1:{host.server_port}", "storageTypes": "local_storage"}
        page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", work)
        page.goto(host.url + page_of(FIRST_LESSON), wait_until="domcontentloaded")
        if kept := page.evaluate("Object.keys(localStorage)"):
            raise RuntimeError(f"saved work was not cleared: {kept}")
        cell = page.locator(".lg-code-cell:has(.lg-board)").first
        cell.locator(".lg-stage .lg-vertex").first.click()
        name = cell.get_attribute("data-cell")
        return _until(page, host, f'[data-cell="{name}"] .lg-board[data-cursor="2"]')


def compare(site: Path, rounds: int) -> bool:
    """Prints a table, and returns whether the targets are met."""
    theirs, firsts, seconds = [], [], []
    with browsing.file_server(site) as host, browsing.file_server(jupyterlite.site()) as rival:
        for _ in range(rounds):
            with new_profile() as profile:
                theirs.append(first_widget(rival, profile))
            with new_profile() as profile:
                firsts.append(first_reply(host, profile))
                seconds.append(first_reply(host, profile))
    rows = {
        f"JupyterLite {jupyterlite.VERSION}, first widget": theirs,
        "Lesson 0, first reply": firsts,
        "The same, on a second visit": seconds,
    }
    medians = [Visit(*map(median, zip(*visits, strict=True))) for visits in rows.values()]
    lite, first, second = medians
    print(f"\n| Median of {rounds} | Seconds | Range | Ratio | MB by then | MB in all |")
    print("|---|--:|--:|--:|--:|--:|")
    for (name, visits), middle in zip(rows.items(), medians, strict=True):
        print(
            f"| {name} | {middle.seconds:.1f} | {min(visits).seconds:.1f}-{max(visits).seconds:.1f}"
            f" | {middle.seconds / lite.seconds:.2f} | {middle.megabytes_by_then:.2f}"
            f" | {middle.megabytes_in_all:.2f} |"
        )
    targets = {
        f"a ratio of at most {MOST_RATIO}": first.seconds <= MOST_RATIO * lite.seconds,
        "a quicker second visit": second.seconds < first.seconds,
        f"at most {MOST_MEGABYTES} MB in all": first.megabytes_in_all <= MOST_MEGABYTES,
    }
    for target, met in targets.items():
        print(f"{'Met' if met else 'MISSED'}: {target}", flush=True)
    return all(targets.values())
