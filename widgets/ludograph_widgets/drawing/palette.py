"""Colours by name. A shape holds the name, and a theme gives its value."""

_OKABE_ITO = "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"
"""Colour-blind readers can tell these apart."""
_INKS = *_OKABE_ITO, "#a3336b", "#999933", "#6a5acd", "#8c6d4f"
"""They repeat past ten: the number tells them apart."""
_DARK_INKS = 1, 7, 9, 10
FIXED = {"white": "#ffffff", "black": "#000000", "hint": "#ffd23f", "focus": "#b79cff"}
"""The colours that are the same in every theme."""
FIXED |= {"line": "#8892a0", "fault": "#f0002b"}
FIXED |= {f"ink{k}": fill for k, fill in enumerate(_INKS, 1)}
THEMES = {
    "light": FIXED | {"paper": "#ffffff", "text": "#1c2330", "soft": "#5c616a", "rule": "#d2d3d6"},
    "dark": FIXED | {"paper": "#111111", "text": "#eef1f5", "soft": "#b0b2b5", "rule": "#3d3e3f"},
}
THEMES["page"] = {name: f"var(--{name})" for name in THEMES["light"]}
"""A widget's colours are its style sheet's variables, so that they follow Jupyter's theme."""


def ink(number: int) -> tuple[str, str]:
    """The names of an ink and of text on it. Ink 0 is plain paper."""
    k = (number - 1) % len(_INKS) + 1
    return (f"ink{k}", "white" if k in _DARK_INKS else "black") if number else ("paper", "text")


SWATCHES = ["background:var(--{});color:var(--{})".format(*ink(k)) for k in range(1, 15)]
"""CSS for the discs with which a colour is picked."""
