"""Click to repaint in Voila: the patched SVG board against redrawing a PNG, in one run.

uv run --group dev python benchmarks/repaint.py
"""

import statistics
import sys
import tempfile
from pathlib import Path

import nbformat

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
import browsing  # noqa: E402

NOTEBOOK = """
import ipywidgets, networkx as nx, ludograph as lg, ludograph_widgets as lw
from ludograph_widgets.drawing.geometry import Geometry
graph = nx.dodecahedral_graph()
nx.set_node_attributes(graph, dict(zip(graph, map(tuple, Geometry(graph).points))), "pos")
game = lg.VertexColouring(graph, 4)
positions = iter(lg.simulate(game, seed=1).records[0].positions)
image, button = ipywidgets.Image(), ipywidgets.Button(description="Redraw")
def redraw(_):
    image.value = lw.draw(next(positions)).to_bytes("png", dpi=100)
button.on_click(redraw)
redraw(None)
ipywidgets.VBox([lw.play(game, opponent="person"), button, image])
"""
# Both clocks run in the page, from the click to the frame after the change.
TIME_BOARD = """async (vertex) => {
    const board = document.querySelector(".lg-board");
    board.querySelectorAll(".lg-swatch")[vertex.colour - 1].click();
    await new Promise((done) => setTimeout(done, 150));
    const cell = board.querySelector(`.lg-vertex[data-name="${vertex.name}"]`);
    const began = performance.now();
    cell.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await new Promise((done) => new MutationObserver(done).observe(cell, { attributes: true }));
    await new Promise(requestAnimationFrame);
    return performance.now() - began;
}"""
TIME_PNG = """async () => {
    await new Promise((done) => setTimeout(done, 150));
    const image = document.querySelector("img.widget-image");
    const began = performance.now();
    document.querySelector(".widget-button").click();
    await new Promise((done) => image.addEventListener("load", done, { once: true }));
    await new Promise(requestAnimationFrame);
    return performance.now() - began;
}"""


def main() -> None:
    import networkx as nx

    import ludograph as lg

    moves = lg.simulate(lg.VertexColouring(nx.dodecahedral_graph(), 4), seed=1).records[0].moves
    with tempfile.TemporaryDirectory() as folder:
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(NOTEBOOK)])
        nbformat.write(notebook, Path(folder, "repaint.ipynb"))
        with browsing.voila(folder) as url, browsing.chromium() as browser:
            page = browsing.new_page(browser, height=1400)
            page.goto(f"{url}/voila/render/repaint.ipynb")
            page.locator(".lg-vertex").first.wait_for()
            board, png = [], []
            for move in moves:
                board.append(
                    page.evaluate(TIME_BOARD, {"name": move.vertex, "colour": move.colour})
                )
                png.append(page.evaluate(TIME_PNG))
    ours, theirs = statistics.median(board), statistics.median(png)
    print(f"20 vertices, 30 edges, medians of {len(moves)} moves")
    print(f"board {ours:.0f} ms, PNG {theirs:.0f} ms, ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    main()
