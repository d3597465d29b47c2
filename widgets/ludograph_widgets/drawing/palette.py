"""Colours by name. A shape holds the name, and a theme gives its value."""

_INKS = (
    ("#0072b2", "white"),
    ("#d55e00", "black"),
    ("#009e73", "black"),
    ("#cc79a7", "black"),
    ("#e69f00", "black"),
    ("#56b4e9", "black"),
    ("#a3336b", "white"),
    ("#999933", "black"),
    ("#6a5acd", "white"),
    ("#8c6d4f", "white"),
)
"""Each ink with the colour of text on it. The first six are Okabe and Ito's, which colour-blind
readers can tell apart. They repeat past ten: the number tells them apart."""
FIXED = {"white": "#ffffff", "black": "#000000", "hint": "#ffd23f", "focus": "#b79cff"}
"""The colours that are the same in every theme."""
FIXED |= {"line": "#8892a0"} | {f"ink{k}": fill for k, (fill, _) in enumerate(_INKS, 1)}
THEMES = {
    "light": FIXED | {"paper": "#ffffff", "text": "#1c2330", "soft": "#5c616a", "rule": "#d2d3d6"},
    "dark": FIXED | {"paper": "#111111", "text": "#eef1f5", "soft": "#b0b2b5", "rule": "#3d3e3f"},
}
THEMES["page"] = {name: f"var(--{name})" for name in THEMES["light"]}
"""A widget's colours are its style sheet's variables, so that they follow Jupyter's theme."""


def ink(number: int) -> tuple[str, str]:
    """The names of an ink and of text on it. Ink 0 is plain paper."""
    k = (number - 1) % len(_INKS)
    return (f"ink{k + 1}", _INKS[k][1]) if number else ("paper", "text")
