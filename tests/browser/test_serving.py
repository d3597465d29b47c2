import asyncio
import json
import re
import socket
import time
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest

import browsing
from browsing import expect, press
from ludograph_widgets.site.server import Visit


def kernel_of(page):
    name = json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]
    family = psutil.Process().children(recursive=True)
    return next(process for process in family if name in " ".join(process.cmdline()))


def test_a_visitors_kernel_is_limited(browser, site):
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
    if psutil.LINUX:
        assert kernel_of(page).rlimit(psutil.RLIMIT_DATA)[0] == 1024 << 20


def test_a_full_site_says_so_until_an_idle_kernel_is_culled():
    flags = ("--Site.preheated=0", "--Site.most_visitors=1", "--Site.idle_seconds=6")
    with browsing.site_app(*flags) as url:
        urllib.request.urlopen(url).read()
        with pytest.raises(urllib.error.HTTPError) as refusal:
            urllib.request.urlopen(url)
        assert refusal.value.code == 503 and b"full" in refusal.value.read()
        for _ in range(200):
            time.sleep(0.2)
            try:
                assert b"kernelId" in urllib.request.urlopen(url).read()
                return
            except urllib.error.HTTPError:
                continue
        pytest.fail("the idle kernel was never culled")


def test_a_lessons_kernel_is_preheated_and_ends_with_its_page(browser, tmp_path, monkeypatch):
    def kernels():
        (server,) = (p for p in psutil.Process().children() if p not in earlier)
        return server.children()

    (tmp_path / "voila.json").write_text('{"Site": {"reconnect_seconds": 1}}')
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(tmp_path))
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
        page.goto("about:blank")
        kernel.wait(60)
        assert not kernel.is_running()


def status_of(url):
    try:
        with urllib.request.urlopen(url) as answer:
            answer.read()
            return answer.status
    except urllib.error.HTTPError as refusal:
        return refusal.code


def test_places_are_counted_exactly_under_a_base_url_and_a_long_tmpdir(tmp_path, monkeypatch):
    course, long = tmp_path / "course", tmp_path / ("t" * 48)
    (course / "dashboards").mkdir(parents=True)
    long.mkdir()
    monkeypatch.setenv("TMPDIR", str(long))
    empty = {"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    (course / "dashboards/home.ipynb").write_text(json.dumps(empty))
    flags = ("--page", "home", "--preheat", "0", "--visitors", "2", "--base-url", "games")
    with browsing.ludograph("serve", course, *flags) as url:
        assert status_of(url) == 404
        with socket.create_connection(("127.0.0.1", urlsplit(url).port)) as leaving:
            leaving.sendall(b"GET /games/voila/render/dashboards/home.ipynb HTTP/1.0\r\n\r\n")
            assert b" 200 " in leaving.recv(20)
            with ThreadPoolExecutor() as burst:
                leaving.close()
                assert sorted(burst.map(status_of, [f"{url}/games"] * 4)) == [200, 503, 503, 503]
        # The page that left gives its place back long before the other's time to connect is up.
        assert any(time.sleep(0.2) or status_of(f"{url}/games/") == 200 for _ in range(150))


def test_a_preheated_kernels_idle_time_starts_when_it_is_handed_out():
    async def from_pool(notebook_name):
        return "task", "cells", "id"

    kernel, before = SimpleNamespace(last_activity=None), datetime.now(UTC)
    visit = Visit(SimpleNamespace(get_rendered_notebook=from_pool, get_kernel={"id": kernel}.get))
    with ThreadPoolExecutor() as thread:  # this one has Playwright's event loop
        thread.submit(asyncio.run, visit.get_rendered_notebook(notebook_name="home")).result()
    assert kernel.last_activity >= before
