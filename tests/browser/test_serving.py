import json
import re
import time
import urllib.error
import urllib.request

import psutil
import pytest

import browsing
from browsing import expect, press


def kernel_of(page):
    name = json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]
    family = psutil.Process().children(recursive=True)
    return next(process for process in family if name in " ".join(process.cmdline()))


def test_a_visitors_kernel_is_limited_and_ends_with_its_page(browser, site):
    page = browsing.new_page(browser)
    page.goto(f"{site}/voila/render/dashboards/playground.ipynb")
    page.get_by_label("Game", exact=True).select_option(label="Edge-balance")
    page.get_by_label("Graph", exact=True).select_option(label="Grid")
    for side in ("rows", "columns"):
        page.get_by_label(re.compile(f"^{side}")).fill("8")
    expect(page.locator(".lg-vertex")).to_have_count(64)
    press(page, "Hint")
    expect(page.locator(".lg-hint-line")).to_contain_text("The search has not finished")
    browsing.click(page.locator(".lg-board"), "a1–a2")
    expect(page.locator(".lg-last-line")).to_contain_text("unproven")
    kernel = kernel_of(page)
    if psutil.LINUX:
        assert kernel.rlimit(psutil.RLIMIT_DATA)[0] == 1024 << 20
    page.goto("about:blank")
    kernel.wait(60)
    assert not kernel.is_running()


def test_a_full_site_says_so_until_an_idle_kernel_is_culled():
    flags = ("--Site.preheated=0", "--Site.most_visitors=1", "--Site.idle_seconds=6")
    with browsing.site_app(*flags) as url:
        urllib.request.urlopen(url).read()
        with pytest.raises(urllib.error.HTTPError) as refusal:
            urllib.request.urlopen(url)
        assert refusal.value.code == 503 and b"full" in refusal.value.read()
        for _ in range(40):
            time.sleep(1)
            try:
                assert b"kernelId" in urllib.request.urlopen(url).read()
                return
            except urllib.error.HTTPError:
                continue
        pytest.fail("the idle kernel was never culled")


def test_a_lesson_can_be_preheated_with_the_solver(browser):
    def kernels():
        (server,) = (p for p in psutil.Process().children() if p not in earlier)
        return server.children()

    earlier = psutil.Process().children()
    with browsing.ludograph("serve", "--page", "3", "--preheat", "1", "--load-solver") as url:
        for _ in range(300):
            if len(ready := kernels()) == 2:  # the lesson's and the home page's
                break
            time.sleep(0.2)
        page = browsing.new_page(browser)
        page.goto(f"{url}/voila/render/03-when-bob-may-wait.ipynb")
        expect(page.locator(".lg-board").first).to_be_visible()
        assert (kernel := kernel_of(page)) in ready
        if psutil.LINUX:
            assert any("wasmtime" in part.path for part in kernel.memory_maps())
