"""Load lessons again and again in a throttled Chromium, and check that every widget works.

uv run --group dev python benchmarks/slow_browser.py LOADS THROTTLE LESSON...
"""

import sys
import time
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

import browsing
from ludograph_widgets.course_files import lessons_folder
from ludograph_widgets.site.pages import page_named

SETTLED = "document.querySelector('.lg') && !document.body.innerText.includes('Loading widget')"
PATIENCE_MS = 180_000


def load(browser: Any, address: str, throttle: int) -> int:
    """Returns how many outputs failed. A board that does not answer is an exception."""
    page, sizes, start = browsing.new_page(browser), [0], time.monotonic()
    page.set_default_timeout(PATIENCE_MS)
    page.on(
        "websocket", lambda line: line.on("framereceived", lambda sent: sizes.append(len(sent)))
    )
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    page.goto(address)
    page.wait_for_function(SETTLED, polling=500)
    seconds = time.monotonic() - start
    toggle = page.locator("button[aria-pressed]", has_text="Always hint").last
    flipped = "false" if toggle.get_attribute("aria-pressed") == "true" else "true"
    toggle.dispatch_event("click")
    browsing.expect(toggle).to_have_attribute("aria-pressed", flipped, timeout=PATIENCE_MS)
    failed = page.locator(".lg-offline").or_(page.get_by_text("Error displaying widget")).count()
    print(
        f"{failed} failed, {seconds:.0f} s, {max(sizes) // 1000} kB of state", *set(page.problems)
    )
    page.goto("about:blank")
    page.context.close()
    return failed


if __name__ == "__main__":
    loads, throttle, *lessons = sys.argv[1:]
    failures = 0
    for lesson in lessons:
        print(name := page_named(lessons_folder(), lesson))
        with (
            browsing.ludograph("serve", "--page", lesson, "--preheat", "1") as url,
            browsing.chromium() as browser,
        ):
            for _ in range(int(loads)):
                failures += load(browser, f"{url}/voila/render/{name}", int(throttle))
    sys.exit(failures > 0)
