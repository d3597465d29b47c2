"""Puts colouring positions to `kernel.c`."""

from ..core import Position
from ..solver.kernel.prover import Fields, KernelProver


class ColouringProver(KernelProver):
    kernel = "colouring"

    def question(self, position: Position, target: int, room: int) -> Fields | None:
        game, cells = self.game, position.free
        if len(cells) > room:
            return None
        bit = {cell: 1 << i for i, cell in enumerate(cells)}
        everything = (1 << len(cells)) - 1
        neighbours = [0] * len(cells)
        takers: dict[int, int] = {}
        for i, cell in enumerate(cells):
            for other in game.neighbours(cell):
                if other in bit:
                    neighbours[i] |= bit[other]
                else:
                    colour = position.marks[other]
                    takers[colour] = takers.get(colour, everything) & ~(1 << i)
        # With as many untouched colours as cells, every cell is safe: more would change nothing.
        untouched = min(game.colours - len(takers), len(cells))
        if len(takers) + untouched > room:
            return None
        skips = 0 if game.skipper is None else 2 * room  # more than can ever be used
        if game.max_skips is not None:
            skips = min(skips, game.max_skips - position.skips)
        return {
            "cells": len(cells),
            "colours": len(takers) + untouched,
            "alice_moves": position.turn == "Alice",
            "alice_skips": game.skipper == "Alice",
            "skips": skips,
            "takers": (*takers.values(), *[everything] * untouched),
            "neighbours": tuple(neighbours),
        }
