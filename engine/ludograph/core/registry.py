"""The names under which games are saved."""

from .game import Game

games: dict[str, type[Game]] = {}
reserved: set[str] = set()
"""The names of the papers' games."""


def register(name: str, cls: type[Game]) -> None:
    """Give a game a name, so that it can be saved, loaded and picked from a list.

    Running a notebook cell again redefines its class, so a name may be registered again, unless it
    belongs to one of Ludograph's own games.

    Parameters
    ----------
    name
        The name in saved games and after ``--game``.
    cls
        A subclass of ``Game``.

    Examples
    --------
    >>> class LastVertex(lg.Game):
    ...     def score(self, position):
    ...         return None if position.free else -self.sign(position.turn)
    >>> lg.register("last-vertex", LastVertex)
    >>> lg.Record.from_json(lg.Record(LastVertex(nx.path_graph(3))).to_json()).game
    <LastVertex on 3 vertices and 2 edges>
    """
    if not (isinstance(cls, type) and issubclass(cls, Game)):
        raise TypeError(f"register needs a subclass of Game, not {cls!r}")
    if not isinstance(name, str) or not name:
        raise ValueError(f"a game's name must be some text, not {name!r}")
    if name in reserved and games[name] is not cls:
        raise ValueError(f"the name {name!r} belongs to a built-in game")
    games[name] = cls


def name_of(game: Game) -> str:
    for name, cls in games.items():
        if type(game) is cls:
            return name
    title = type(game).__name__
    raise ValueError(f"{title} has no name to be saved under: call register('my-game', {title})")


def title_of(name: str) -> str:
    """A subclass is another game, so it does not inherit a title."""
    title = vars(games[name]).get("title")
    return title if title and isinstance(title, str) else name.replace("-", " ").capitalize()


def game_named(name: object) -> type[Game]:
    if not isinstance(name, str) or name not in games:
        raise ValueError(f"there is no game {name!r}; the games are {', '.join(games)}")
    return games[name]
