"""From a click on Hint to the finished hint, in the playground: the static site against Voila."""

from collections import defaultdict
from pathlib import Path
from statistics import geometric_mean, median

import networkx as nx
from playwright.sync_api import Page
from solver_cases import grid, regular, staller_first

import browsing
import ludograph as lg

from .visitor import browser_with, new_profile

MOST_RATIO = 2
# The first player is never lost, since a lost player's hint may stop at a time limit.
GAMES = {
    "vertex colouring, grid 2x3, 4 colours": lg.VertexColouring(grid(2, 3), 4),
    "edge-balance, Petersen": lg.EdgeBalance(nx.petersen_graph()),
    "total domination, Heawood, Staller first": staller_first(nx.heawood_graph()),
    "Painter-Builder, n = 20, 4 colours": lg.PainterBuilder(nx.empty_graph(20), 4),
    "vertex colouring, grid 5x5, 4 colours": lg.VertexColouring(grid(5, 5), 4),
    "edge colouring, 4-regular, 10 vertices, 6 colours": lg.EdgeColouring(regular(4, 10), 6),
    "total domination, 4-regular, 29 vertices": lg.TotalDomination(regular(4, 29)),
    "vertex colouring, grid 4x7, 4 colours": lg.VertexColouring(grid(4, 7), 4),
    "edge-balance, cubic, 14 vertices": lg.EdgeBalance(regular(3, 14)),
}
LIVE_BOARD = ".lg-board:not([data-waiting] *, .lg-coming *)"
# The clock runs in the page, from the click to the frame after the search has ended.
TIME_HINT = """async (board) => {
    const words = board.querySelector(".lg-hint-line");
    const finished = () => words.textContent && board.dataset.busy === "false";
    const began = performance.now();
    board.querySelector("[data-icon=hint]").click();
    await new Promise((done) => {
        new MutationObserver(() => finished() && done()).observe(board, { attributes: true });
    });
    await new Promise(requestAnimationFrame);
    return performance.now() - began;
}"""


def hint(page: Page, game: lg.Game) -> tuple[float, object]:
    """Its milliseconds, and what it shows."""
    page.bring_to_front()
    board, saved = page.locator(LIVE_BOARD), lg.Record(game).to_json().encode()
    file = {"name": "game.json", "mimeType": "application/json", "buffer": saved}
    board.locator("input[type=file]").set_input_files(file)
    browsing.expect(board.locator(".lg-vertex")).to_have_count(len(game.graph))
    browsing.expect(words := board.locator(".lg-hint-line")).to_be_empty()
    page.wait_for_timeout(500)  # the menus follow the board
    milliseconds = board.evaluate(TIME_HINT)
    said = words.inner_text()
    if "not finished" in said or "Every move loses" in said:
        raise RuntimeError(f"a time limit may have ended the search on {game}: {said}")
    return milliseconds, (said, browsing.lit(board))


def compare(site: Path, rounds: int) -> bool:
    """Prints a table, and returns whether the target is met."""
    times = defaultdict(list)
    with (
        browsing.file_server(site) as host,
        # A preheated kernel would be replaced while a hint is being timed.
        browsing.ludograph("serve", "--preheat", "0") as url,
        new_profile() as profile,
        browser_with(profile) as static,
    ):
        voila = static.context.new_page()
        addresses = {
            voila: f"{url}/voila/render/dashboards/playground.ipynb",
            static: f"{host.url}dashboards/playground.html",
        }
        for _ in range(rounds):
            for page, address in addresses.items():  # a new Python, which remembers no search
                page.bring_to_front()
                page.goto(address)
                page.locator(LIVE_BOARD).wait_for()
            for name, game in GAMES.items():
                (theirs, expected), (ours, shown) = hint(voila, game), hint(static, game)
                if shown != expected:
                    raise RuntimeError(f"the hints differ on {name}: {shown} and {expected}")
                times[name].append((theirs, ours))
            for page in addresses:
                page.evaluate("localStorage.clear()")
    print(f"\n| Hint, median of {rounds} | Voila, ms | Static site, ms | Ratio |")
    print("|---|--:|--:|--:|")
    ratios = []
    for name, pairs in times.items():
        theirs, ours = map(median, zip(*pairs, strict=True))
        ratios.append(ours / theirs)
        print(f"| {name} | {theirs:.0f} | {ours:.0f} | {ours / theirs:.2f} |")
    print(f"| Geometric mean | | | {geometric_mean(ratios):.2f} |")
    met = max(ratios) <= MOST_RATIO
    print(f"{'Met' if met else 'MISSED'}: every ratio at most {MOST_RATIO}", flush=True)
    return met
