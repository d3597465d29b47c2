"""A visitor's browser, which can reach nothing but this machine."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, sync_playwright

import browsing

# The tests turn off the optimising compilers, which a visitor has.
FLAGS = [flag for flag in browsing.FLAGS if not flag.startswith("--js-flags")]
PATIENCE_MS = 90_000
QUIET_SECONDS = 2


def new_profile() -> TemporaryDirectory[str]:
    """On disk, since a private window caches differently."""
    return TemporaryDirectory()


@contextmanager
def browser_with(profile: str) -> Iterator[Page]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=browsing.find_browser(),
            args=FLAGS,
            viewport={"width": 1000, "height": 900},
        )
        browser.set_default_timeout(PATIENCE_MS)
        time.sleep(1)  # the browser's own start is no part of a visit
        yield browser.pages[0]
        browser.close()


def wait_for_quiet(page: Page, host: Any) -> None:
    """Until the file server has been asked for nothing for a while."""
    count = None
    while count != (count := len(host.sent)):
        page.wait_for_timeout(QUIET_SECONDS * 1000)
