"""Games, positions, records and scenes draw themselves as a cell's result."""

from typing import Any

from ludograph import Game, Position, Record, Scene


def _picture(subject: Any, **_: Any) -> Any:
    from .figure import render, scene_of

    try:
        return render(scene_of(subject))._repr_mimebundle_()
    except ValueError:  # too large to draw: the plain text is shown instead
        return None


def draw_results(shell: Any) -> None:
    for kind in (Game, Position, Record, Scene):
        shell.display_formatter.mimebundle_formatter.for_type(kind, _picture)
