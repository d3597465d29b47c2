"""The two things that Alice keeps true on a galaxy, computed and drawn."""

from dataclasses import replace

from ...core import Look, Position, Scene
from ..theory.shapes import components, recognise
from .answers import pendants
from .view import View, mark_danger

GALAXY = ("single galaxy", "double galaxy")


class GalaxyState:
    """A position on a galaxy, in the terms of the proof."""

    def __init__(self, position: Position) -> None:
        self.view = view = View(position)
        parts = list(components(view.game.graph.edges))
        if len(parts) != 1 or (shape := recognise(parts[0], GALAXY)) is None:
            raise ValueError("this graph is not a galaxy")
        self.centre = shape.roles["v"]
        self.colours = view.at[self.centre]
        unfinished = [part for part in pendants(shape) if view.uncoloured(part.spokes)]
        spokes = view.uncoloured(spoke for part in unfinished for spoke in part.spokes)
        rims = (rim for part in unfinished for rim in part.rims)
        self.exposed = [part for part in unfinished if any(map(view.in_danger, part.spokes))]
        self.spare = [spoke for spoke in spokes if not view.in_danger(spoke)]
        self.strays = [rim for rim in rims if view.colour(rim) not in (None, *self.colours)]
        """The rims that break (a)."""
        self.a = not self.strays
        self.b = bool(self.spare) or len(self.exposed) > 1

    def __str__(self) -> str:
        view, centre = self.view, self.centre
        if not any(map(view.in_danger, view.free)):
            return "No edge is in danger."
        a = "(a) holds."
        if self.strays:
            a = f"(a) fails: colour {view.colour(self.strays[0])} is missing at {centre}."
        if self.spare:
            return f"{a} (b) holds: {view.name(self.spare[0])} is spare."
        if self.b:
            return f"{a} (b) holds: {len(self.exposed)} pendants are exposed."
        return f"{a} (b) fails: one pendant is exposed, and no spoke is spare."


def show_galaxy(position: Position) -> Scene:
    """The picture of a position on a galaxy, with the two invariants of Alice's strategy.

    (a) If a pendant has an uncoloured spoke, every colour on its rims also occurs at the centre.
    (b) Some spoke is spare (uncoloured and out of danger), or two pendants have a spoke in danger.

    The caption says whether each holds. An edge in danger is marked "!", a spare spoke is marked
    "s", and a rim that breaks (a) glows. Use it as ``lw.play(game, overlay=show_galaxy)``.

    Parameters
    ----------
    position
        A position of an ``EdgeColouring`` game on a single or double galaxy.

    Examples
    --------
    >>> game = lg.EdgeColouring(lg.colouring.graphs.single_galaxy(1, 2), colours=4)
    >>> lg.colouring.show_galaxy(game.start).caption
    '(a) holds. (b) holds: 3 pendants are exposed.'
    """
    state, scene = GalaxyState(position), position.game.scene(position)
    if position.over:
        return scene
    edge, looks = position.game.edge, dict(mark_danger(scene, position).edges)
    looks |= {edge(*spoke): Look(symbol="s", words="spare") for spoke in state.spare}
    for rim in (edge(*rim) for rim in state.strays):
        looks[rim] = replace(looks[rim], halo=looks[rim].ink)
    return replace(scene, edges=looks, caption=str(state))
