"""Many Painter-Builder games on a large board, with a progress bar."""

from collections.abc import Iterator
from time import monotonic

import ipywidgets as widgets

from ludograph import painter_builder as pb
from ludograph.core.arguments import whole_number
from ludograph.painter_builder.theory.matches import Tally

from ..board.scheduler import SLICE_SECONDS, Worker
from .parts import Panel, Slider, button, callout, prose, row, watch

_PAINTERS = pb.GreedyRandomPainter(), pb.PotentialPainter(), pb.UrgentPainter()
_BUILDERS = pb.RandomBuilder(), pb.DoublingBuilder(), pb.ForestBuilder()
_MOST_VERTICES, _MOST_COLOURS = 10_000, 16


class MatchPanel(Panel):
    """``tally`` holds the result so far."""

    def __init__(self, n: int, colours: int, seed: int) -> None:
        self.tally = Tally(0, 0)
        self._steps: Iterator[Tally] | None = None
        self._worker = Worker(lambda: self._steps is not None, self._work)
        sizes = sorted({10, 100, 1000, _MOST_VERTICES, whole_number("n", n, 1, _MOST_VERTICES)})
        self._n = widgets.Dropdown(description="Vertices", options=sizes, value=n)
        colours = whole_number("colours", colours, 1, _MOST_COLOURS)
        self._colours = Slider("Colours", 1, colours, _MOST_COLOURS)
        self._painter = widgets.Dropdown(
            description="Painter", options=[(each.name, each) for each in _PAINTERS]
        )
        self._builder = widgets.Dropdown(
            description="Builder", options=[(each.name, each) for each in _BUILDERS]
        )
        self._games = widgets.Dropdown(description="Games", options=(20, 100, 400), value=100)
        self._seed = widgets.IntText(whole_number("seed", seed, 0), description="Seed")
        self._bar = widgets.IntProgress(description="Played")
        self._result = prose()
        for short in self._n, self._games, self._seed:
            short.layout.width = "11em"
        settings = self._painter, self._builder, self._n, self._colours, self._games, self._seed
        for setting in settings:
            watch(setting, self._reset)
        controls = row(button("Run", self._run), button("Stop", self._stop), self._bar)
        super().__init__([row(*settings[:2]), row(*settings[2:]), controls, self._result], True)
        self._reset()

    def close(self) -> None:
        self._steps = None
        super().close()

    def _reset(self) -> None:
        self._steps, self.tally = None, Tally(0, 0)
        self._bar.value, self._bar.max = 0, self._games.value
        self._result.value = callout("Press Run. The same seed gives the same tosses.")

    def _run(self) -> None:
        self._reset()
        sides = self._painter.value, self._builder.value
        match = pb.Match(self._n.value, self._colours.value, *sides)
        self._steps = match.steps(self._games.value, self._seed.value)
        self._worker.heard_from_page()
        self._worker.wake()

    def _stop(self) -> None:
        if self._steps is not None:
            self._steps = None
            self._result.value = callout(f"Stopped. {self.tally}")

    def _work(self) -> None:
        # A run is short enough to finish with nobody watching.
        self._worker.heard_from_page()
        until = monotonic() + SLICE_SECONDS
        while self._steps is not None and monotonic() < until:
            if (tally := next(self._steps, None)) is None:
                self._steps = None
            else:
                self.tally = tally
        self._bar.value = self.tally.games
        self._result.value = callout(f"{'So far: ' * (self._steps is not None)}{self.tally}")


def matches(n: int = 100, colours: int = 4, seed: int = 0) -> MatchPanel:
    """Estimate a Painter's chance against a Builder, from many games on a large board.

    Parameters
    ----------
    n
        The number of vertices to start with, up to 10,000.
    colours
        The number of colours to start with, up to 16.
    seed
        The same number gives the same tosses.

    Examples
    --------
    >>> panel = lw.matches(n=1000, colours=6)
    """
    return MatchPanel(n, colours, seed)
