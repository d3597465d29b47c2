"""Colours. The first six inks are Okabe and Ito's, which colour-blind readers can tell apart."""

from dataclasses import dataclass

INKS = (
    ("#0072b2", "#ffffff"),
    ("#d55e00", "#000000"),
    ("#009e73", "#000000"),
    ("#cc79a7", "#000000"),
    ("#e69f00", "#000000"),
    ("#56b4e9", "#000000"),
    ("#a3336b", "#ffffff"),
    ("#999933", "#000000"),
    ("#6a5acd", "#ffffff"),
    ("#8c6d4f", "#ffffff"),
)
"""Each ink with the colour of text on it. They repeat past ten: the number tells them apart."""
HINT = "#ffd23f"
FOCUS = "#b79cff"


@dataclass(frozen=True)
class Theme:
    paper: str
    text: str
    line: str


THEMES = {
    "light": Theme("#ffffff", "#1c2330", "#8892a0"),
    "dark": Theme("#111111", "#eef1f5", "#8892a0"),
}


def ink(number: int) -> tuple[str, str]:
    return INKS[(number - 1) % len(INKS)]
