import nbformat
from nbclient import NotebookClient


def test_a_position_draws_itself_unless_it_is_too_large():
    cells = [
        "import networkx as nx, ludograph as lg, ludograph_widgets",
        "lg.EdgeBalance(nx.path_graph(3))",
        "lg.EdgeBalance(nx.path_graph(3)).start.after(lg.Move(edge=(0, 1)))",
        "lg.EdgeBalance(nx.path_graph(500))",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    NotebookClient(notebook).execute()
    game, position, large = (cell.outputs[0].data for cell in notebook.cells[1:])
    assert game["image/png"] != position["image/png"]
    assert list(large) == ["text/plain"] and "500 vertices" in large["text/plain"]
