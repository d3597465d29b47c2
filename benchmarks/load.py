"""A class visits the playground of a server that this script starts on this machine.

    uv run --group dev python benchmarks/load.py [VISITORS] [SECONDS_APART] [PREHEATED] [FLAG...]

Visitors speak the kernel protocol as the page does. Each plays with hints always on: first
edge-balance on the Petersen graph, then a small game, throughout which one more visitor searches a
hard position.
"""

import asyncio
import json
import random
import re
import statistics
import sys
import time
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any

import networkx as nx
import psutil
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

import ludograph as lg
from ludograph.records import links

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
import browsing  # noqa: E402

SMALL = lg.VertexColouring(lg.graphs["grid"](2, 3), 3)
LARGER = lg.EdgeBalance(lg.graphs["petersen"]())
HARD = lg.EdgeBalance(nx.random_regular_graph(4, 30, seed=1))
PATIENCE = 180
THINKING_SECONDS = 1.0, 3.0
STAGES = FIRST_HINT, REPAINT, REPLY, NEXT_HINT = (
    "new game to first hint",
    "click to repaint",
    "click to the machine's reply",
    "click to the next hint",
)


class Visitor:
    def __init__(self, number: int) -> None:
        self.dice = random.Random(number)
        self.view: dict[str, Any] = {}
        self.board = ""
        self.kernel = ""
        self.asked_again = 0

    async def arrive(self, url: str) -> float:
        began = time.monotonic()
        address = f"{url}/voila/render/dashboards/playground.ipynb"
        page = await AsyncHTTPClient(max_clients=100).fetch(address, request_timeout=PATIENCE)
        self.kernel = re.findall(r'"kernelId": "([^"]+)"', page.body.decode())[0]
        channels = f"{url.replace('http', 'ws')}/api/kernels/{self.kernel}/channels"
        self.socket = await websocket_connect(f"{channels}?session_id={uuid.uuid4()}")
        control = {"comm_id": "control", "target_name": "jupyter.widget.control", "data": {}}
        self._send("comm_open", control, {"version": "1.0.0"})
        self._send("comm_msg", {"comm_id": "control", "data": {"method": "request_states"}})
        await self.until(lambda: bool(self.view))
        return time.monotonic() - began

    def open_game(self, game: lg.Game) -> None:
        self.do("open_link", code=links.pack(lg.Record(game)))

    def do(self, action: str, **details: Any) -> None:
        data = {"method": "custom", "content": {"do": action, **details}}
        self._send("comm_msg", {"comm_id": self.board, "data": data})

    async def until(self, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(self.view.get("status"))
            try:
                self._take(await asyncio.wait_for(self.socket.read_message(), 2))
            except TimeoutError:
                if self.board:
                    self.do("watching")

    async def begin(self, game: lg.Game) -> None:
        self.open_game(game)
        if not self.view["asked"][1]:
            self.do("always_hint")
        await self.until(lambda: self.view["summary"] == game.summary and self.view["asked"][1])

    async def play(self, game: lg.Game) -> dict[str, list[float]]:
        """Follow the hints to the end, and time each step from the click that led to it."""
        times: dict[str, list[float]] = {stage: [] for stage in STAGES}
        began, awaited = time.monotonic(), FIRST_HINT
        await self.begin(game)
        while True:
            await self.until(
                lambda: self.view["over"] or bool(self.view["hint"]) > self.view["busy"]
            )
            if self.view["over"]:
                return times
            if "press Hint" in self.view["hint"]:
                self.asked_again += 1
                self.do("ask_hint")
                await self.until(lambda: "press Hint" not in self.view["hint"])
                continue
            times[awaited].append(time.monotonic() - began)
            awaited = NEXT_HINT
            await asyncio.sleep(self.dice.uniform(*THINKING_SECONDS))
            cells = self.view["cells"].items()
            name, cell = self.dice.choice(
                [e for e in cells if {"best", "resist"} & {*e[1]["flags"]}]
            )
            before, began = self.view["cursor"], time.monotonic()
            self.do("cell", id=name, colour=(cell["colours"] or [1])[0])
            await self.until(lambda before=before: self.view["cursor"] > before)
            times[REPAINT].append(time.monotonic() - began)
            await self.until(lambda b=before: self.view["over"] or self.view["cursor"] > b + 1)
            if self.view["cursor"] > before + 1:
                times[REPLY].append(time.monotonic() - began)

    async def search_hard(self) -> None:
        await self.begin(HARD)
        while True:
            await self.until(lambda: "press Hint" in self.view["hint"])
            self.do("ask_hint")
            await self.until(lambda: self.view["busy"])

    def _send(self, kind: str, content: dict[str, Any], metadata: Any = None) -> None:
        header = {"msg_id": str(uuid.uuid4()), "msg_type": kind, "session": self.kernel}
        message = {"header": {**header, "username": "", "version": "5.3"}, "parent_header": {}}
        message.update(metadata=metadata or {}, content=content, channel="shell")
        self.socket.write_message(json.dumps(message))

    def _take(self, text: Any) -> None:
        if text is None:
            raise ConnectionError("the kernel's connection closed")
        message = json.loads(text)
        data = message["content"].get("data", {})
        if message["header"]["msg_type"] == "error":
            raise RuntimeError(message["content"]["evalue"])
        for name, widget in data.get("states", {}).items():
            if "status" in widget["state"].get("view", {}):
                self.board, self.view = name, widget["state"]["view"]
        if message["content"].get("comm_id") == self.board and "view" in data.get("state", {}):
            self.view = data["state"]["view"]
            if self.view["complaint"]:
                raise RuntimeError(self.view["complaint"])


def report_times(title: str, seconds: list[float]) -> None:
    late = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
    print(
        f"{title}: median {statistics.median(seconds):.3f} s, 95th percentile {late:.3f} s, "
        f"slowest {max(seconds):.3f} s"
    )


def report_memory(visitors: list[Visitor]) -> None:
    sizes = [
        process.memory_full_info().pss / 1e6
        for process in psutil.Process().children(recursive=True)
        if any(visitor.kernel in " ".join(process.cmdline()) for visitor in visitors)
    ]
    print(
        f"  {len(sizes)} kernels: proportional set size {statistics.mean(sizes):.0f} MB on "
        f"average, {max(sizes):.0f} MB at most"
    )


async def run(url: str, count: int, gap: float) -> None:
    async def arrive(visitor: Visitor, wait: float) -> float:
        await asyncio.sleep(wait)
        return await visitor.arrive(url)

    async def play_round(title: str, game: lg.Game) -> None:
        results = await asyncio.gather(*(v.play(game) for v in visitors), return_exceptions=True)
        errors = [each for each in results if isinstance(each, BaseException)]
        print(f"{title}: {len(errors)} errors", *set(map(repr, errors)))
        for stage in STAGES:
            report_times(
                f"  {stage}", [t for r in results if isinstance(r, dict) for t in r[stage]]
            )
        print(f"  hints asked for again so far: {sum(v.asked_again for v in visitors)}")
        report_memory(visitors)

    hog, *visitors = map(Visitor, range(count + 1))
    print(f"First board from a preheated kernel: {await hog.arrive(url):.2f} s")
    waits = await asyncio.gather(*(arrive(v, k * gap) for k, v in enumerate(visitors)))
    report_times(f"First board, {count} visitors {gap} s apart", waits)
    await play_round("Edge-balance on the Petersen graph", LARGER)
    search = asyncio.create_task(hog.search_hard())
    await play_round("A small game, beside a hard search", SMALL)
    assert not search.done(), search.exception()
    search.cancel()


def wait_until_preheated() -> None:
    """Until the server and its kernels have gone quiet."""
    used = -1.0
    for _ in range(PATIENCE // 3):
        time.sleep(3)
        family = psutil.Process().children(recursive=True)
        before, used = used, sum(sum(process.cpu_times()[:2]) for process in family)
        if used - before < 0.5:
            return


def main(count: str = "30", gap: str = "1", preheated: str = "2", *flags: str) -> None:
    with browsing.ludograph("serve", "--preheat", preheated, *flags) as url:
        wait_until_preheated()
        asyncio.run(run(url, int(count), float(gap)))


if __name__ == "__main__":
    main(*sys.argv[1:])
