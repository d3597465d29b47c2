"""The certificates behind a claim: each can be saved, with its checker, and played against."""

from collections.abc import Sequence

import ipywidgets as widgets

import ludograph as lg
from ludograph.certificates.certificate import CHECKER

from ..board.sitting import Sitting
from ..board.widget import Board
from ..drawing.captions import counted
from .kept_text import Download
from .parts import Slot, callout, prose, reporting, row, watch


def _name(game: lg.Game) -> str:
    colours = f", {counted(game.colours, 'colour')}" if game.colours else ""
    return f"{game.graph.name or 'This graph'}{colours}, {game.first} starts"


def certificates(games: Sequence[lg.Game]) -> widgets.Widget:
    verdict, stage = prose(), Slot()

    def show() -> None:
        stage.hold()
        with reporting(verdict):
            verdict.value = callout("Making the certificate…")
            made = lg.prove(game := games[menu.value])
            size = f"The checker accepts its {counted(made.lemmas, 'lemma')}"
            verdict.value = callout(f"{_name(game)}. {made.verdict} {size}.")
            proof, source = made.to_json(), CHECKER.read_text(encoding="utf-8")
            files = row(
                Download(name="certificate.json", label="Download certificate", text=proof),
                Download(name=CHECKER.name, label="Download checker", text=source),
            )
            stage.hold(files, Board(Sitting(made.record, made.opponents())))

    names = [(_name(game), number) for number, game in enumerate(games)]
    menu = watch(widgets.Dropdown(description="Game", options=names), show)
    show()
    return widgets.VBox([*[menu] * (len(games) > 1), verdict, stage])
