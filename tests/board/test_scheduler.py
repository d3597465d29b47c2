import asyncio

import networkx as nx

import ludograph as lg
import ludograph_widgets as lw
from ludograph_widgets.board import scheduler
from ludograph_widgets.drawing.geometry import cell_id


def test_a_search_runs_in_slices_only_while_a_page_is_watching(monkeypatch):
    async def sitting():
        board = lw.play(lg.EdgeBalance(nx.random_regular_graph(5, 40, seed=1)), opponent="person")
        board.handle({"do": "ask_hint"})
        while not board.view["hint"]:
            await asyncio.sleep(0.01)
        thinking = board.sitting.thinking
        monkeypatch.setattr(scheduler, "ABANDONED_AFTER", 0)
        await asyncio.sleep(0.1)
        spent = thinking.spent
        await asyncio.sleep(0.1)
        assert board.view["busy"] and thinking.spent == spent
        board.handle({"do": "cell", "id": cell_id(board.geometry, board.position.free[0])})
        assert len(board.record.moves) == 1 and not board.view["busy"]

    asyncio.run(sitting())


def test_impatient_clicks_do_not_put_off_the_reply():
    async def sitting():
        board = lw.play(lg.EdgeBalance(nx.path_graph(4)), opponent="random")
        while len(board.record.moves) < 2:
            board.handle({"do": "cell", "id": "e0_1"})
            await asyncio.sleep(0.02)

    asyncio.run(asyncio.wait_for(sitting(), 20))
