"""Slips in what a game declares. Each would otherwise give a wrong answer without a word."""

from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from functools import cached_property, lru_cache
from inspect import isfunction, signature
from numbers import Integral
from typing import Any

from .options import Option


def _pair_of(kind: type, value: Any) -> bool:
    pair = isinstance(value, tuple | list) and len(value) == 2
    return pair and all(isinstance(each, kind) for each in value)


_TRUE_OR_FALSE = "True or False", lambda value: value in (True, False)
_DECLARATIONS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "players": ("two different names", lambda p: _pair_of(str, p) and all(p) and p[0] != p[1]),
    "plays_on": (
        "'vertices', 'edges' or 'vertices and pairs'",
        lambda value: value in ("vertices", "edges", "vertices and pairs"),
    ),
    "colours": ("a whole number", lambda k: k is None or isinstance(k, Integral) and int(k) >= 0),
    "score_range": (
        "the least and the greatest score (a method needs @property)",
        lambda value: _pair_of(Integral, value) and value[0] <= value[1],
    ),
    "option_types": (
        "a dictionary like {'reach': lg.CountOption()}",
        lambda d: isinstance(d, Mapping) and all(isinstance(o, Option) for o in d.values()),
    ),
    "moves": ("a method", callable),
    **dict.fromkeys(("scored", "can_tie", "respects_symmetry"), _TRUE_OR_FALSE),
}


def refuse_slips(game: Any, base: type) -> None:
    """Raise a ValueError that names the slip. ``base`` is the class that gives the defaults."""
    for slip in _slips(game, base):
        raise ValueError(f"{type(game).__name__}: {slip}")


def _slips(game: Any, base: type) -> Iterator[str]:
    cls: Any = type(game)
    for name, (wanted, suits) in _DECLARATIONS.items():
        value = vars(game).get(name, getattr(cls, name))
        # A property may need what the game's constructor has not yet set.
        if not isinstance(value, property | cached_property) and not suits(value):
            yield f"{name} must be {wanted}, not {'a method' if callable(value) else repr(value)}"
    yield from _slips_in_names(cls, base)


@lru_cache(maxsize=64)
def _slips_in_names(cls: Any, base: type) -> list[str]:
    own = ChainMap(*(vars(owner) for owner in cls.__mro__ if owner not in base.__mro__))
    functions = [getattr(each, "fget", each) for each in own.values()]
    read = {name for each in functions for name in _names_in(getattr(each, "__code__", None))}
    slips = [
        f"option_types names {name!r}, which is not a keyword of its constructor"
        for name in vars(cls).get("option_types", {}).keys() - cls.keywords().keys()
    ]
    # What the class's own code reads is a helper, whatever it is called.
    for name in sorted(own.keys() - read - set(dir(base))):
        value = own[name]
        is_a_setting = name in ("first", "bias", "preset") and isinstance(value, str | dict)
        if is_a_setting and value and value != cls.players[0]:
            slips.append(f"{name} has no effect in the class: pass it to super().__init__")
        for meant in get_close_matches(name.lower(), _DECLARATIONS.keys() - own.keys(), 3, 0.8):
            # A function that takes no position is a helper for other code.
            helper = isfunction(value) and list(signature(value).parameters)[1:] != ["position"]
            if not helper and _DECLARATIONS[meant][1](value):
                slips.append(f"{name} has no effect; did you mean {meant}?")
    return slips


def _names_in(code: Any) -> Iterator[str]:
    if hasattr(code, "co_names"):
        yield from code.co_names
        for inner in code.co_consts:
            yield from _names_in(inner)
