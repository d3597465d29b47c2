"""What an assignment asks of a lecturer's own game."""

from ...core import registry
from ...core.game import Game
from ...records.saved_format import decode_move, encode_move
from .formats import Data, renamed_move
from .opponent import in_order


def require_rules(manifest: Data) -> None:
    """Grading never runs the manifest's copy of the rules: the lecturer must name the file."""
    first = (each for student in manifest["students"][:1] for each in student["instances"].values())
    saved = [each["game"] for each in first if "game" in each]
    saved += [question["games"][0] for question in manifest["questions"] if "games" in question]
    for name in sorted({game["game"] for game in saved} - registry.games.keys()):
        raise ValueError(f"{name!r} is a game of your own: name its Python file with --rules")


def check_blind_to_names(game: Game, numbered: Game) -> None:
    """Instances rename their vertices, so play one game under both names, and compare."""
    one, other = game.start, numbered.start
    while True:
        moves = in_order(one)
        twins = [decode_move(renamed_move(encode_move(m), game.index.get)) for m in moves]
        if twins != in_order(other) or game.score(one) != numbered.score(other):
            raise ValueError(
                "the game's rules depend on the names of vertices, which instances change: "
                "give any special vertices in an option called terminals or targets"
            )
        if one.over:
            return
        one, other = one.after(moves[0]), other.after(twins[0])
