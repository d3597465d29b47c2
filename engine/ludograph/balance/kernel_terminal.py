"""The terminal game: can Blue make sure of a score of at least `NEED`?

One more edge gives its owner more paths and more vertices, and the other player fewer of both. So
the score lies between those of the two endings in which one player gets every free edge.
"""

from typing import Any

from ..solver.kernel.canonical import write_key
from ..solver.kernel.layout import LOSS, MOVE_BITS, OPEN, WIN
from ..solver.kernel.search import search
from ..solver.kernel.words import Words, at, compiled, entry_point, first, reach, scratch, size

# The board: the terminals are the vertices 0 and 1. A star is the set of edges at a vertex; the
# terminals' stars come once more before the rest, which marks them out in the key.
VERTICES, EDGES, ENDS, TERMINAL_STARS, STARS = 0, 1, 2, 66, 68
BLUE, NEED, BLUES, REDS = range(4)
GAME_TAG = 4


@compiled
def _meets(board: Words, mine: int) -> int:
    """1 if the owner of exactly these edges has a path with more of their vertices than not."""
    neighbours, path, choices = scratch(64), scratch(64), scratch(64)
    ours = theirs = 0
    for v in range(board[VERTICES]):
        bits = board[STARS + v] & mine
        lead = 2 * size(bits) - size(board[STARS + v])
        ours |= (lead > 0) << v
        theirs |= (lead < 0) << v
        neighbours[v] = 0
        while bits:
            neighbours[v] |= board[ENDS + first(bits)] & ~(1 << v)
            bits &= bits - 1
    depth, path[0], choices[0] = 0, 1, neighbours[0]
    while depth >= 0:
        if choices[depth] == 0:
            depth -= 1
            continue
        v = first(choices[depth] & ours or choices[depth])
        choices[depth] &= ~(1 << v)
        visited = path[depth] | 1 << v
        margin = size((visited | 2) & ours) - size((visited | 2) & theirs)
        if v == 1:
            if margin > 0:
                return 1
            continue
        ahead = reach(1 << v, ~visited, neighbours)
        if ahead & 2 and margin + size(ahead & ours & ~visited & ~2) > 0:
            depth += 1
            path[depth], choices[depth] = visited, neighbours[v] & ~visited
    return 0


@compiled
def _free(board: Words, state: Words) -> int:
    return ~(-1 << board[EDGES] | state[BLUES] | state[REDS])


@compiled
def simplify(board: Words, state: Words) -> int:
    """Blue, moving before Red has an edge, at least draws, or could steal Red's strategy."""
    blues, reds, free = state[BLUES], state[REDS], _free(board, state)
    if state[BLUE] and reds == 0 and state[NEED] <= 0:
        return WIN
    if _meets(board, blues) - _meets(board, reds | free) >= state[NEED]:
        return WIN
    if _meets(board, blues | free) - _meets(board, reds) < state[NEED]:
        return LOSS
    return OPEN


@compiled
def identify(board: Words, state: Words, key: Words) -> None:
    labels, nothing = scratch(64), scratch(64)
    for e in range(board[EDGES]):
        labels[e] = (state[BLUES] >> e & 1) + 2 * (state[REDS] >> e & 1)
        nothing[e] = 0
    head = GAME_TAG | state[BLUE] << 8 | state[NEED] << 16
    stars = at(board, TERMINAL_STARS)
    write_key(key, head, ~(-1 << board[EDGES]), labels, nothing, stars, board[VERTICES] + 2)


@compiled
def list_moves(board: Words, state: Words, moves: Words) -> int:
    """First the edges at the terminals, at what they already reach, and at close contests."""
    blue, red, heat = scratch(64), scratch(64), scratch(64)
    for v in range(board[VERTICES]):
        blue[v] = red[v] = 0
        bits = board[STARS + v]
        while bits:
            e = first(bits)
            bits &= bits - 1
            blue[v] |= board[ENDS + e] & -(state[BLUES] >> e & 1)
            red[v] |= board[ENDS + e] & -(state[REDS] >> e & 1)
    by_blue, by_red = reach(3, -1, blue), reach(3, -1, red)
    for v in range(board[VERTICES]):
        lead = size(board[STARS + v] & state[BLUES]) - size(board[STARS + v] & state[REDS])
        heat[v] = 4 * (v < 2) + 2 * (by_blue >> v & 1) + 2 * (by_red >> v & 1) - abs(lead)
    listed, bits = 0, _free(board, state)
    while bits:
        e = first(bits)
        bits &= bits - 1
        ends = board[ENDS + e]
        priority = heat[first(ends)] + heat[first(ends & ends - 1)] + 8 * (ends == 3)
        moves[listed] = priority << MOVE_BITS | e
        listed += 1
    return listed


@compiled
def play(board: Words, state: Words, move: int) -> None:
    state[BLUES if state[BLUE] else REDS] |= 1 << move
    state[BLUE] ^= 1


@entry_point
def run(stack: Any, table: Any, account: Any, nodes: int) -> int:
    return search(stack, table, account, nodes, simplify, identify, list_moves, play)
