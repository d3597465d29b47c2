"""Write the files in docs/certificates/, to which the errata link."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

import ludograph as lg

FOLDER = Path(__file__).with_name("certificates")


def games() -> Iterator[tuple[str, lg.Game]]:
    """Each file's name, and its game."""
    for claim in lg.claims.values():
        for number, game in enumerate(claim.certified() if claim.certified else (), 1):
            yield f"{claim.key.replace('/', '-')}-{number}.json", game
    # A remark in the paper's introduction, which is not among the claims.
    for number, (n, first) in enumerate(product((2, 3), lg.TotalDomination.players), 1):
        game = lg.TotalDomination(lg.graphs["complete"](n), first)
        yield f"domination-introduction-{number}.json", game


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, game in games():
        lg.prove(game).save(FOLDER / name)
