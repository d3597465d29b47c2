"""Named graphs and families of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import networkx as nx

_FROM_DOCSTRING = "<the first line of the docstring of build>"


@dataclass(frozen=True)
class Family:
    """A way to build a named graph from whole-number parameters, of which there may be none."""

    title: str
    build: Callable[..., nx.Graph]
    sliders: Mapping[str, tuple[int, int, int]] = field(default_factory=dict)
    """For each keyword of ``build``: a slider's least, starting and greatest value."""
    about: str = _FROM_DOCSTRING
    """A sentence to show under the menu. By default, the first line of ``build``'s docstring."""

    def __post_init__(self) -> None:
        if self.about == _FROM_DOCSTRING:
            first_line = (self.build.__doc__ or "").partition("\n")[0]
            object.__setattr__(self, "about", first_line.replace("`", ""))

    def __call__(self, *arguments: int, **parameters: int) -> nx.Graph:
        """Build a member. Parameters that are left out take their starting values."""
        starting = [(name, slider[1]) for name, slider in self.sliders.items()]
        return self.build(*arguments, **{**dict(starting[len(arguments) :]), **parameters})
