"""Check a certificate of who wins a game on a graph: python check_certificate.py PROOF.json

It prints the claim, and exits with status 0, only if the certificate proves it. This file needs
nothing but Python 3.9, and shares no code with Ludograph, which writes certificates. MIT licence.

A certificate gives a player, the *prover*, a list of *lemmas*. Each says that the prover reaches
the goal from one position. It names the prover's move there, or else we try every move of the
rival's. Each position that results must be plainly won, or be covered by an *earlier* lemma,
perhaps under a symmetry. So all the lemmas hold, by induction. The last must cover the claim.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Generator, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

# fmt: off
GAMES = {  # the players, of whom the first wants a high score; the options; the rules
    "vertex-colouring": ("Alice Bob", "colours skipper max_skips",
        "Each move colours a vertex, unlike its neighbours. Alice wins if all get a colour."),
    "edge-colouring": ("Alice Bob", "colours skipper max_skips",
        "Each move colours an edge, unlike those it meets. Alice wins if all get a colour."),
    "total-domination": ("Dominator Staller", "bias targets",
        "They claim vertices. Staller wins by holding all the neighbours of a target."),
    "maker-breaker-domination": ("Dominator Staller", "bias targets",
        "They claim vertices. Staller wins by holding a target and all its neighbours."),
    "maker-breaker": ("Maker Breaker", "bias sets",
        "They claim vertices or edges. Maker wins by holding the whole of one of the sets."),
    "vertex-switching": ("Short Cut", "bias terminals",
        "They claim vertices, but not the terminals. Short wins if his join the terminals."),
    "shannon-switching": ("Short Cut", "terminals",
        "They claim edges. Short wins if his join the terminals."),
    "edge-balance": ("Blue Red", "",
        "They claim every edge, and a vertex goes to whoever has more of its edges. The score is "
        "Blue's vertices minus Red's."),
    "terminal-balance": ("Blue Red", "terminals",
        "They claim every edge, and a vertex goes to whoever has more of its edges. A path of "
        "one's own edges between the terminals, with more of one's own vertices than the rival's, "
        "is good. The score gains 1 if Blue has a good path, and loses 1 if Red has."),
}
# fmt: on
KEYS = "certificate ludograph game vertices edges options moves claim symmetries strategies"
DRAWING = "title layout edge_labels"  # for pictures only: neither checked nor printed
SKIP, ELSEWHERE = "skip", "a move elsewhere"


class CertificateError(ValueError):
    """A certificate that is malformed, or does not prove its claim. The message says where."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise CertificateError(complaint)


# Reading. Nothing is taken on trust, and nothing unknown is passed over.


def fields(data: Any, what: str, needed: str, optional: str = "") -> dict[str, Any]:
    require(type(data) is dict, f"{what} must be an object")
    for key in needed.split():
        require(key in data, f"{what} lacks {key!r}")
    for key in data:
        require(key in f"{needed} {optional}".split(), f"{what} cannot have {key!r}")
    return data


def items(data: Any, what: str, length: int | None = None) -> list[Any]:
    require(type(data) is list, f"{what} must be a list")
    require(length in (None, len(data)), f"{what} must have {length} entries")
    return data


def whole(data: Any, what: str, least: float, most: float = float("inf")) -> int:
    if type(data) is not int or not least <= data <= most:
        raise CertificateError(f"{what} must be a whole number from {least} to {most}: {data!r}")
    return data


def numbered(things: Iterable[Any], what: str) -> dict[Any, int]:
    things = list(things)
    require(len(set(things)) == len(things), f"{what} is given twice")
    return {thing: number for number, thing in enumerate(things)}


def label(data: Any, depth: int = 0) -> Any:
    require(type(data) in (str, int, float, list), "a vertex is text, a number or a list of them")
    require(depth < 20, "a vertex's name is nested too deeply")
    return tuple(label(part, depth + 1) for part in data) if type(data) is list else data


def parse(text: str | bytes) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        numbered((key for key, _ in pairs), "a key of an object")
        return dict(pairs)

    def no_constant(word: str) -> None:
        raise CertificateError(f"{word} is not a number")

    try:
        return json.loads(text, object_pairs_hook=without_repeats, parse_constant=no_constant)
    except (ValueError, RecursionError) as error:
        raise CertificateError(f"the file is not valid JSON: {error}") from None


class Game:
    """The graph and the options. A *cell* takes a mark: it is a set of one vertex, or of two."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.name = name = data["game"]
        require(name in list(GAMES), f"there are no certificates for the game {name!r}")
        players, keys, self.rules = GAMES[name]
        self.players = players.split()
        self.colouring, self.scored = name.endswith("colouring"), name.endswith("balance")
        self.vertices = numbered(map(label, items(data["vertices"], "vertices")), "a vertex")
        self.edges = numbered(map(self.pair, items(data["edges"], "edges")), "an edge")
        self.options = options = fields(data["options"], "options", "first " + keys, "preset")
        require(options["first"] in self.players, "first must be a player")
        bias = fields(options.get("bias", dict.fromkeys(self.players, 1)), "bias", players)
        self.bias = {player: whole(count, "a bias", 1) for player, count in bias.items()}
        self.terminals = self.pair(options["terminals"]) if "terminals" in options else frozenset()
        self.targets = set(self.vertices.values())
        if options.get("targets") is not None:
            self.targets = set(map(self.vertex, items(options["targets"], "targets")))
        listed = [items(each, "a set") for each in items(options.get("sets", []), "sets")]
        self.on_edges = name.startswith(("edge", "shannon", "terminal")) or any(
            label(cell) not in self.vertices for each in listed for cell in each
        )
        singles = (frozenset([v]) for v in self.vertices.values())
        self.cells = list(self.edges if self.on_edges else singles)
        self.number = numbered(self.cells, "a cell")
        self.playable = set(self.number.values()) - (set() if self.on_edges else self.terminals)
        self.around: list[set[int]] = [set() for _ in self.vertices]
        for u, v in self.edges:
            self.around[u].add(v)
            self.around[v].add(u)
        # In a Maker-Breaker game, the maker wants the whole of one of these sets of cells.
        self.maker = next((p for p in self.players if p in ("Maker", "Staller")), None)
        self.sets = {frozenset(map(self.cell, each)) for each in listed}
        if name == "total-domination":
            self.sets = {frozenset(self.around[v]) for v in self.targets}
        if name == "maker-breaker-domination":
            self.sets = {frozenset(self.around[v] | {v}) for v in self.targets}

    def vertex(self, data: Any) -> int:
        require(label(data) in self.vertices, f"there is no vertex {data!r}")
        return self.vertices[label(data)]

    def pair(self, data: Any) -> frozenset[int]:
        ends = frozenset(map(self.vertex, items(data, "a pair of vertices", 2)))
        require(len(ends) == 2, f"{data!r} must be two different vertices")
        return ends

    def cell(self, data: Any) -> int:
        ends = self.pair(data) if self.on_edges else frozenset([self.vertex(data)])
        require(ends in self.number, f"there is no edge {data!r}")
        return self.number[ends]

    def rival(self, player: str) -> str:
        return self.players[1 - self.players.index(player)]

    def symmetry(self, data: Any) -> list[int]:
        """Where each cell goes under a permutation of the vertices, which must keep the game."""
        size = len(self.vertices)
        to = [whole(v, "a vertex's image", 0, size - 1) for v in items(data, "a symmetry", size)]
        numbered(to, "a vertex's image")

        def kept(family: Iterable[Iterable[int]], images: list[int]) -> bool:
            return {frozenset(images[x] for x in s) for s in family} == set(map(frozenset, family))

        require(kept(self.edges, to), "a symmetry does not keep the edges")
        require(kept([self.terminals], to), "a symmetry does not keep the terminals")
        require(kept([self.targets], to), "a symmetry does not keep the targets")
        images = [self.number[frozenset(to[v] for v in cell)] for cell in self.cells]
        require(kept(self.sets, images), "a symmetry does not keep the winning sets")
        return images

    def score(self, firsts: set[int]) -> int:
        """The score of a claiming game in which the first-named player ends with these cells, and
        the other with the rest. One more cell never lowers it."""
        seconds = self.playable - firsts
        if self.maker == self.players[0]:
            return 1 if any(each <= firsts for each in self.sets) else -1
        if self.maker == self.players[1]:
            return -1 if any(each <= seconds for each in self.sets) else 1
        if self.name == "vertex-switching":
            held = firsts | self.terminals
            return 1 if self.joined([edge for edge in self.edges if edge <= held]) else -1
        blue, red = [self.cells[c] for c in firsts], [self.cells[c] for c in seconds]
        if self.name == "shannon-switching":
            return 1 if self.joined(blue) else -1
        leads = [0] * len(self.vertices)
        for number, edge in enumerate(self.cells):
            for v in edge:
                leads[v] += 1 if number in firsts else -1
        side = [(lead > 0) - (lead < 0) for lead in leads]
        if self.name == "edge-balance":
            return sum(side)
        blue_has = any(sum(side[v] for v in path) > 0 for path in self.paths(blue))
        return blue_has - any(sum(side[v] for v in path) < 0 for path in self.paths(red))

    def joined(self, edges: list[frozenset[int]]) -> bool:
        reached = {min(self.terminals)}
        while leaving := [edge for edge in edges if len(edge & reached) == 1]:
            reached.update(*leaving)
        return self.terminals <= reached

    def paths(self, edges: list[frozenset[int]]) -> Iterator[list[int]]:
        unfinished = [[min(self.terminals)]]
        while unfinished:
            path = unfinished.pop()
            if path[-1] == max(self.terminals):
                yield path
            else:
                onward = (v for edge in edges if path[-1] in edge for v in edge if v not in path)
                unfinished += [[*path, v] for v in onward]


class Position(NamedTuple):
    """In a lemma, a cell that is neither free nor marked may be in any state."""

    turn: str
    left: int  # the moves still to be made in this turn
    skips: int  # those used, if their number is limited
    free: set[int]
    marks: dict[int, Any]  # each coloured cell's colour; or, in a claiming game, the prover's cells

    @property
    def clock(self) -> tuple[str, int, int]:
        return self.turn, self.left, self.skips

    def image(self, to: list[int]) -> Position:
        marks = {to[cell]: mark for cell, mark in self.marks.items()}
        return self._replace(free={to[cell] for cell in self.free}, marks=marks)


class Claiming:
    """The rules of a game in which a move claims a cell. A move is that cell's number."""

    def __init__(self, game: Game, prover: str, goal: int) -> None:
        self.game, self.prover, self.goal = game, prover, goal
        self.sign = 1 if prover == game.players[0] else -1

    def moves(self, at: Position) -> list[Any]:
        return sorted(at.free)

    def allows(self, at: Position, move: Any) -> bool:
        return type(move) is int and move in at.free

    def after(self, at: Position, move: int) -> Position:
        marks = {**at.marks, move: self.prover} if at.turn == self.prover else at.marks
        turn = at.turn if at.left > 1 else self.game.rival(at.turn)
        return Position(turn, at.left - 1 or self.game.bias[turn], 0, at.free - {move}, marks)

    def score(self, own: set[int]) -> int:
        """The score if the prover ends with these cells."""
        return self.game.score(own if self.sign > 0 else self.game.playable - own)

    def over(self, at: Position) -> bool:
        decided = self.score({*at.marks}) == self.score({*at.marks, *at.free})
        return not at.free or (decided and not self.game.scored)

    def won(self, at: Position) -> bool:
        """The goal is reached even if the rival gets every cell that is left."""
        return self.sign * self.score({*at.marks}) >= self.sign * self.goal

    def covers(self, lemma: Position, at: Position) -> bool:
        """The prover is at least as well off as in the lemma, since a cell more never hurts."""
        own = at.marks.keys()
        return lemma.clock == at.clock and lemma.marks.keys() <= own and lemma.free - at.free <= own

    def check_pairs(self, at: Position, data: Any) -> None:
        """The breaker answers a cell of a pair with the other, and so meets every winning set."""
        maker = self.game.rival(self.prover)
        require(maker == self.game.maker and self.game.bias[maker] == 1, "no pairing applies here")
        cells = [cell for pair in items(data, "pairs") for cell in items(pair, "a pair", 2)]
        require(all(self.allows(at, cell) for cell in cells), "a paired cell is not free")
        numbered(cells, "a paired cell")
        for each in self.game.sets:
            met = each & at.marks.keys() or any(each.issuperset(pair) for pair in data)
            require(met, "the pairing leaves a winning set open")


class Colouring:
    """The rules of a colouring game. A move is [cell, colour], or a skip."""

    def __init__(self, game: Game, prover: str, _goal: int) -> None:
        self.game, self.prover, options = game, prover, game.options
        self.colours = whole(options["colours"], "colours", 0)
        self.skipper, self.max_skips = options["skipper"], options["max_skips"]
        require(self.skipper in (None, *game.players), "skipper must be a player, or null")
        if self.max_skips is not None:
            whole(self.max_skips, "max_skips", 0, float("inf") if self.skipper else 0)
        self.near = game.around
        if game.on_edges:
            self.near = [
                {game.number[frozenset([u, v])] for u in edge for v in game.around[u] - edge}
                for edge in game.cells
            ]

    def seen(self, at: Position, cell: int) -> set[int]:
        return {at.marks[other] for other in self.near[cell] if other in at.marks}

    def moves(self, at: Position) -> list[Any]:
        """Unused colours are alike, so one is enough. If the lemma does not speak of every cell,
        Alice may also play on one that it leaves out."""
        colours = range(1, min(max(at.marks.values(), default=0) + 1, self.colours) + 1)
        moves = [[cell, c] for cell in at.free for c in colours if c not in self.seen(at, cell)]
        partial = len(at.free) + len(at.marks) < len(self.near)
        return [*moves, *[SKIP] * self.allows(at, SKIP), *[ELSEWHERE] * partial]

    def allows(self, at: Position, move: Any) -> bool:
        if move == SKIP:
            return at.turn == self.skipper and at.skips != self.max_skips
        cell, colour = (whole(each, "a cell or colour", 0) for each in items(move, "a move", 2))
        if cell not in at.free or not 1 <= colour <= self.colours:
            return False
        known = all(other in at.free or other in at.marks for other in self.near[cell])
        return known and colour not in self.seen(at, cell)

    def after(self, at: Position, move: Any) -> Position:
        at = at._replace(turn=self.game.rival(at.turn))
        if move in (SKIP, ELSEWHERE):
            return at._replace(skips=at.skips + (move == SKIP and self.max_skips is not None))
        return at._replace(free=at.free - {move[0]}, marks={**at.marks, move[0]: move[1]})

    def spare(self, at: Position, cell: int) -> int:
        return self.colours - len(self.seen(at, cell))

    def over(self, at: Position) -> bool:
        return not at.free or any(self.spare(at, cell) == 0 for cell in at.free)

    def safe(self, at: Position, cell: int) -> bool:
        """It has more colours left than free neighbours, or one that none of them can take."""
        others = [self.seen(at, other) for other in self.near[cell] & at.free]
        out_of_their_reach = set.intersection(*others) if others else set()
        return self.spare(at, cell) > len(others) or bool(out_of_their_reach - self.seen(at, cell))

    def won(self, at: Position) -> bool:
        """For Bob, a free cell has no colour left. For Alice, there is time to colour the unsafe
        cells in turn. One can be her last if it can spare a colour for each move of Bob's until
        then, and one for each unsafe neighbour."""
        spare = {cell: self.spare(at, cell) for cell in at.free}
        if self.prover == "Bob":
            return 0 in spare.values()
        unsafe = {cell for cell in at.free if not self.safe(at, cell)}
        while True:
            bobs_moves = len(unsafe) - (at.turn == "Alice")
            last = {c for c in unsafe if spare[c] > bobs_moves + len(self.near[c] & unsafe)}
            if not last:
                return not unsafe
            unsafe -= last

    def covers(self, lemma: Position, at: Position) -> bool:
        """On the cells that the lemma speaks of, the same moves are possible in both, but for the
        names of the colours."""
        if lemma.clock != at.clock or lemma.free - at.free or lemma.marks.keys() - at.marks.keys():
            return False
        return sorted(self.bans(lemma, lemma).values()) == sorted(self.bans(lemma, at).values())

    def bans(self, lemma: Position, at: Position) -> dict[int, list[int]]:
        """For each colour, the lemma's free cells that its coloured cells deny it to, if any."""
        bans: dict[int, set[int]] = {}
        for cell in lemma.marks:
            bans.setdefault(at.marks[cell], set()).update(self.near[cell] & lemma.free)
        return {colour: sorted(cells) for colour, cells in bans.items() if cells}


class Strategy:
    """One player's lemmas. Each is checked as it is added."""

    def __init__(self, game: Game, prover: str, goal: int, symmetries: list[list[int]]) -> None:
        self.game, self.prover, self.symmetries = game, prover, symmetries
        self.rules: Any = (Colouring if game.colouring else Claiming)(game, prover, goal)
        self.lemmas: list[Position] = []

    def position_after(self, moves: Any) -> Position:
        """Replay the game's preset marks, and then its moves."""
        game, rules, first = self.game, self.rules, self.game.options["first"]
        kind = "edge" if game.on_edges else "vertex"
        move_keys = f"{kind} colour" if game.colouring else kind
        preset_keys = move_keys if game.colouring else f"{kind} owner"

        def play(at: Position, entry: Any, keys: str) -> Position:
            move = entry
            if entry != SKIP:
                cell = game.cell(fields(entry, "a move", keys)[kind])
                move = [cell, entry["colour"]] if game.colouring else cell
            require(rules.allows(at, move), f"{entry!r} is against the rules")
            return rules.after(at, move)

        at = Position(first, 1, 0, game.playable, {})
        for entry in items(game.options.get("preset", []), "preset"):
            owner = fields(entry, "a preset mark", preset_keys).get("owner", first)
            require(owner in game.players, "an owner must be a player")
            at = play(at._replace(turn=owner), entry, preset_keys)
        at = at._replace(turn=first, left=game.bias[first])
        for entry in items(moves, "moves"):
            require(not rules.over(at), f"the game is over before {entry!r}")
            at = play(at, entry, move_keys)
        return at

    def read(self, lemma: Any) -> Position:
        game = self.game
        if game.colouring:
            fields(lemma, "it", "turn free coloured", "skips move uses")
            groups = items(lemma["coloured"], "coloured")
            require(len(groups) <= self.rules.colours, "it has too many colours")
        else:
            groups = [fields(lemma, "it", "turn free own", "left move uses pairs")["own"]]
        listed = (cell for group in (lemma["free"], *groups) for cell in items(group, "cells"))
        cells = set(numbered((whole(cell, "a cell", 0) for cell in listed), "a cell"))
        require(cells <= game.playable, "there is no such cell")
        require(self.prover != "Alice" or cells == game.playable, "Alice must list every cell")
        require(lemma["turn"] in game.players, "turn must be a player")
        left = whole(lemma.get("left", 1), "left", 1, game.bias[lemma["turn"]])
        skips = whole(lemma.get("skips", 0), "skips", 0, game.options.get("max_skips") or 0)
        marks = {cell: colour for colour, group in enumerate(groups, 1) for cell in group}
        return Position(lemma["turn"], left, skips, set(lemma["free"]), marks)

    def used(self, use: Any) -> Position:
        number, symmetry = items(use, "a use", 2)
        lemma = self.lemmas[whole(number, "an earlier lemma", 0, len(self.lemmas) - 1)]
        symmetry = whole(symmetry, "a symmetry's number", 0, len(self.symmetries) - 1)
        return lemma.image(self.symmetries[symmetry])

    def follows(self, at: Position, lemmas: list[Position]) -> bool:
        return any(self.rules.covers(lemma, at) for lemma in lemmas) or self.rules.won(at)

    def add(self, lemma: Any) -> None:
        at, rules = self.read(lemma), self.rules
        uses = [self.used(use) for use in items(lemma.get("uses", []), "uses")]
        if "pairs" in lemma:
            require("move" not in lemma and not uses, "a pairing needs no move and no uses")
            rules.check_pairs(at, lemma["pairs"])
        else:
            require(("move" in lemma) == (at.turn == self.prover), "only the prover names a move")
            if "move" in lemma:
                require(rules.allows(at, lemma["move"]), "its move is against the rules")
            moves = [lemma["move"]] if "move" in lemma else rules.moves(at)
            require(moves, "the game is over")
            for move in moves:
                if not self.follows(rules.after(at, move), uses):
                    raise CertificateError(f"nothing shows the way after {at.turn} plays {move}")
        self.lemmas.append(at)


def checking(data: Any) -> Generator[None, None, tuple[str, dict[str, Strategy]]]:
    """Return the claim in words, and the strategies. Yield often, to allow a pause."""
    require(type(data) is dict and "certificate" in data, "the file is not a certificate")
    require(repr(data["certificate"]) == "1", "this checker reads only version 1 of the format")
    whole(fields(data, "the certificate", KEYS, DRAWING)["ludograph"], "ludograph", 1, 1)
    game = Game(data)
    if game.scored:  # a value needs both bounds
        goal = whole(fields(data["claim"], "claim", "value")["value"], "value", -float("inf"))
        provers, ending = game.players, ("a tie", "Blue wins", "Red wins")[(goal > 0) - (goal < 0)]
        verdict = f"With best play the score is exactly {goal}: {ending}."
    else:
        winner = fields(data["claim"], "claim", "winner")["winner"]
        require(winner in game.players, "winner must be a player")
        provers, goal = [winner], 1 if winner == game.players[0] else -1
        verdict = f"{winner} wins, whatever {game.rival(winner)} does."
    symmetries = []
    for each in items(data["symmetries"], "symmetries"):
        symmetries.append(game.symmetry(each))
        yield
    strategies = {prover: Strategy(game, prover, goal, symmetries) for prover in provers}
    for prover, lemmas in fields(data["strategies"], "strategies", " ".join(provers)).items():
        strategy = strategies[prover]
        at = strategy.position_after(data["moves"])
        for number, lemma in enumerate(items(lemmas, "a strategy")):
            try:
                strategy.add(lemma)
            except CertificateError as error:
                raise CertificateError(f"{prover}'s lemma {number} fails: {error}") from None
            yield
        covered = strategy.follows(at, strategy.lemmas[-1:])
        require(covered, f"{prover}'s last lemma does not cover the position claimed")
    state = "and the game is over" if strategy.rules.over(at) else f"with {at.turn} to move"
    return "\n".join([verdict, *describe(game, data, state)]), strategies


def describe(game: Game, data: dict[str, Any], state: str) -> Iterator[str]:
    def shown(value: Any) -> str:  # no name may pass for a line of ours
        text = json.dumps(value, ensure_ascii=False)
        return text if text.isprintable() else json.dumps(value)

    yield f"Game: {game.name}, {' against '.join(game.players)}. {game.rules}"
    yield f"Vertices ({len(game.vertices)}): {shown(data['vertices'])}"
    yield f"Edges ({len(game.edges)}): {shown(data['edges'])}"
    for name, value in game.options.items():
        null = {"targets": "every vertex", "skipper": "nobody", "max_skips": "no limit"}
        yield f"Option {name}: {null[name] if value is None else shown(value)}"
    played = f"after the moves {shown(data['moves'])}" if data["moves"] else "at the start"
    yield f"Position: {played}, {state}."


def check(text: str | bytes) -> str:
    """The claim that a certificate proves, in words. Otherwise, raise CertificateError."""
    try:
        steps = checking(parse(text))
        while True:
            next(steps)
    except StopIteration as done:
        return done.value[0]
    except (RecursionError, MemoryError):
        raise CertificateError("the file is too large, or nested too deeply") from None


def main(arguments: list[str]) -> int:
    if len(arguments) != 1 or arguments[0] in ("-h", "--help"):
        print("usage: python check_certificate.py PROOF.json", file=sys.stderr)
        return 2
    try:
        claim = check(Path(arguments[0]).read_bytes())
    except (CertificateError, OSError) as error:
        print(f"NOT VERIFIED: {error}", file=sys.stderr)
        return 1
    encoding = sys.stdout.encoding or "utf-8"  # a vertex's name need not fit the terminal's
    print("VERIFIED:", claim.encode(encoding, "backslashreplace").decode(encoding))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
