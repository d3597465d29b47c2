"""Write the files in docs/certificates/, to which the errata link."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

import ludograph as lg

FOLDER = Path(__file__).with_name("certificates")


def games() -> Iterator[tuple[str, lg.Game]]:
    """Each file's name, and its game."""
    by_key = {key: claim.certified() for key, claim in lg.claims.items() if claim.certified}
    # A remark in the paper's introduction, which is not among the claims.
    by_key["domination/introduction"] = [
        lg.TotalDomination(lg.graphs["complete"](n), first)
        for n, first in product((2, 3), lg.TotalDomination.players)
    ]
    for key, listed in by_key.items():
        for game in listed:
            which = f"{len(game.vertices)}-vertices-{game.first.lower()}-first"
            yield f"{key.replace('/', '-')}-{which}.json", game


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, game in games():
        lg.prove(game).save(FOLDER / name)
