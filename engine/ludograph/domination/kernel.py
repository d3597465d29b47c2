"""Total domination as a Maker-Breaker game on the neighbourhoods that Dominator has not yet hit.

The board is the two biases. A state is the turn, the claims left in it, and the family of
*threats*: the free vertices of each such neighbourhood. Staller wins by emptying a threat, and
Dominator by hitting them all. Owning one more vertex never harms either player, so a vertex in no
threat is dropped, and nobody would pass.
"""

from typing import Any

from ..solver.kernel.canonical import write_key
from ..solver.kernel.layout import LOSS, MOVE_BITS, OPEN, WIN
from ..solver.kernel.search import search
from ..solver.kernel.words import Words, at, compiled, entry_point, first, reach, scratch, size

STALLER_BIAS, DOMINATOR_BIAS = 0, 1  # so that `board[state[DOMINATOR]]` is the mover's
DOMINATOR, LEFT, COUNT, THREATS = range(4)
COMPONENT = 64  # the move COMPONENT + v confines the game to the component of v
GAME_TAG = 1
PAIRING_STEPS = 4  # for each threat: finding a pairing is NP-hard, so the look is a short one


@compiled
def _hit(state: Words, vertices: int) -> None:
    threats, kept = at(state, THREATS), 0
    for i in range(state[COUNT]):
        threats[kept] = threats[i]
        kept += threats[i] & vertices == 0
    state[COUNT] = kept


@compiled
def _shrink(state: Words, vertices: int) -> None:
    for i in range(state[COUNT]):
        state[THREATS + i] &= ~vertices


@compiled
def _claim(board: Words, state: Words, v: int) -> None:
    if state[DOMINATOR]:
        _hit(state, 1 << v)
    else:
        _shrink(state, 1 << v)
    state[LEFT] -= 1
    if state[LEFT] == 0:
        state[DOMINATOR] ^= 1
        state[LEFT] = board[state[DOMINATOR]]


@compiled
def _drop_supersets(state: Words) -> None:
    """Whoever hits a threat hits its supersets, and Staller empties it no later than them."""
    threats, count, i = at(state, THREATS), state[COUNT], 0
    while i < count:
        subsets = 0
        for j in range(count):
            subsets += threats[j] & ~threats[i] == 0
        if subsets > 1:
            count -= 1
            threats[i] = threats[count]
        else:
            i += 1
    state[COUNT] = count


@compiled
def _index(threats: Words, count: int, holders: Words) -> int:
    """Write the set of threats that hold each vertex, and return the vertices that have one."""
    vertices = 0
    for i in range(count):
        vertices |= threats[i]
    bits = vertices
    while bits:
        holders[first(bits)] = 0
        bits &= bits - 1
    for i in range(count):
        bits = threats[i]
        while bits:
            holders[first(bits)] |= 1 << i
            bits &= bits - 1
    return vertices


@compiled
def _always_with(v: int, threats: Words, holders: Words) -> int:
    """The other vertices that lie in every threat that holds v."""
    common, bits = ~(1 << v), holders[v]
    while bits:
        common &= threats[first(bits)]
        bits &= bits - 1
    return common


@compiled
def _settle_pair(state: Words) -> bool:
    """Hand out a pair of vertices, if that keeps the winner. Staller's bias must be 1.

    Twins (two vertices in the same threats): Dominator answers one with the other, which hits
    those threats at no cost in tempo, and having fewer threats cannot hurt him. So they go.

    A threat {u, v} that alone holds u, with Staller to move and no bias: she can take v and force
    u. If Dominator wins what is left, he also wins before it, by pairing u with v and treating v
    as hers. So she loses nothing by playing it at once.
    """
    threats, holders = at(state, THREATS), scratch(64)
    bits = _index(threats, state[COUNT], holders)
    while bits:
        u = first(bits)
        bits &= bits - 1
        others = _always_with(u, threats, holders) & bits
        while others:
            if holders[first(others)] == holders[u]:
                _hit(state, 1 << u)
                return True
            others &= others - 1
    return False


@compiled
def _force_pendant(state: Words) -> bool:
    threats = at(state, THREATS)
    once = twice = 0
    for i in range(state[COUNT]):
        twice |= once & threats[i]
        once |= threats[i]
    for i in range(state[COUNT]):
        threat = threats[i]
        if size(threat) == 2 and size(threat & twice) == 1:
            _hit(state, threat & ~twice)
            _shrink(state, threat)
            return True
    return False


@compiled
def _potential_is_low(board: Words, state: Words) -> bool:
    """Beck's form of the Erdős-Selfridge bound, for biases a (Staller) and b (Dominator).

    Weigh a threat of s vertices (1 + b)^(-s/a). At the start of his turn Dominator wins if the
    total is below 1, by always taking the heaviest vertex. Each claim that Staller makes first
    multiplies it by at most (1 + b)^(1/a). The margin covers rounding.
    """
    if state[DOMINATOR] and state[LEFT] < board[DOMINATOR_BIAS]:
        return False
    ratio = 1.0 / (1 + board[DOMINATOR_BIAS])
    if board[STALLER_BIAS] > 1:
        ratio **= 1.0 / board[STALLER_BIAS]
    head_start = 0 if state[DOMINATOR] else state[LEFT]
    total = 0.0
    for i in range(state[COUNT]):
        weight = 1.0
        for _ in range(size(state[THREATS + i]) - head_start):
            weight *= ratio
        total += weight
    return total < 1 - 1e-9


@compiled
def _has_pairing(threats: Words, count: int) -> bool:
    """Look for disjoint pairs with one inside every threat: Dominator answers within the pair.

    The threat with the fewest unpaired vertices goes first, and takes the pair that serves most.
    """
    holders, waiting, unpaired, tried = scratch(64), scratch(64), scratch(64), scratch(64)
    unpaired[0] = _index(threats, count, holders)
    waiting[0] = (1 << count - 1) - 1 | 1 << count - 1
    tried[0] = 1 << 30
    depth = 0
    for _ in range(PAIRING_STEPS * count):
        tightest, bits = -1, waiting[depth]
        while bits:
            room = threats[first(bits)] & unpaired[depth]
            bits &= bits - 1
            if size(room) < size(tightest):
                tightest = room
        best = 0
        while tightest:
            u = first(tightest)
            tightest &= tightest - 1
            others = tightest
            while others:
                v = first(others)
                others &= others - 1
                served = size(holders[u] & holders[v] & waiting[depth])
                spoilt = size((holders[u] ^ holders[v]) & waiting[depth])
                choice = (64 + 3 * served - spoilt) << 12 | u << 6 | v
                if best < choice < tried[depth]:
                    best = choice
        if best == 0:
            depth -= 1
            if depth < 0:
                break
            continue
        tried[depth] = best
        u, v = best >> 6 & 63, best & 63
        waiting[depth + 1] = waiting[depth] & ~(holders[u] & holders[v])
        unpaired[depth + 1] = unpaired[depth] & ~(1 << u | 1 << v)
        depth += 1
        tried[depth] = 1 << 30
        if waiting[depth] == 0:
            return True
    return False


@compiled
def simplify(board: Words, state: Words) -> int:
    threats = at(state, THREATS)
    while state[COUNT]:
        smallest, singles, paired, forks = 64, 0, 0, 0
        for i in range(state[COUNT]):
            smallest = min(smallest, size(threats[i]))
            if size(threats[i]) == 1:
                singles |= threats[i]
        if smallest <= (0 if state[DOMINATOR] else state[LEFT]):
            return LOSS
        if singles:
            # Dominator must take it during this turn, and the order of his claims is immaterial.
            _claim(board, state, first(singles))
            continue
        _drop_supersets(state)
        if board[STALLER_BIAS] == 1:
            if board[DOMINATOR_BIAS] == 1 and not state[DOMINATOR]:
                for i in range(state[COUNT]):
                    if size(threats[i]) == 2:
                        forks |= paired & threats[i]
                        paired |= threats[i]
                if forks:
                    return LOSS
                if paired and _force_pendant(state):
                    continue
            if _settle_pair(state):
                continue
        return WIN if _potential_is_low(board, state) else OPEN
    return WIN


@compiled
def identify(board: Words, state: Words, key: Words) -> None:
    nothing, vertices = scratch(64), 0
    for v in range(64):
        nothing[v] = 0
    for i in range(state[COUNT]):
        vertices |= state[THREATS + i]
    head = GAME_TAG | state[DOMINATOR] << 8 | state[LEFT] << 16 | board[0] << 24 | board[1] << 32
    write_key(key, head, vertices, nothing, nothing, at(state, THREATS), state[COUNT])


@compiled
def _link(threats: Words, count: int, linked: Words) -> None:
    for v in range(64):
        linked[v] = 0
    for i in range(count):
        bits = threats[i]
        while bits:
            linked[first(bits)] |= threats[i]
            bits &= bits - 1


@compiled
def _list_components(threats: Words, count: int, vertices: int, moves: Words) -> int:
    """With a bias of 1, Staller moving first wins if and only if she wins some component.

    Otherwise Dominator always answers in the component where she has just played.
    """
    linked, listed = scratch(64), 0
    _link(threats, count, linked)
    while vertices:
        component = reach(vertices & -vertices, vertices, linked)
        moves[listed] = -size(component) << MOVE_BITS | COMPONENT + first(vertices)
        listed += 1
        vertices &= ~component
    return listed


@compiled
def list_moves(board: Words, state: Words, moves: Words) -> int:
    """Leave out a vertex u if some other v lies in all its threats.

    Swapping u and v in a winning strategy that starts with u gives one that starts with v, for
    either player. Of twins, the least is kept.
    """
    threats, count, holders = at(state, THREATS), state[COUNT], scratch(64)
    vertices = _index(threats, count, holders)
    if board[STALLER_BIAS] == 1 and not state[DOMINATOR]:
        if _has_pairing(threats, count):
            return 0
        components = _list_components(threats, count, vertices, moves)
        if components > 1:
            return components

    weight, heft = scratch(64), scratch(64)
    bits = vertices
    while bits:
        weight[first(bits)] = 0
        bits &= bits - 1
    for i in range(count):
        bits = threats[i]
        while bits:
            weight[first(bits)] += 1 << max(0, 12 - size(threats[i]))
            bits &= bits - 1
    for i in range(count):
        total, bits = 0, threats[i]
        while bits:
            total += weight[first(bits)]
            bits &= bits - 1
        heft[i] = total << max(0, 12 - size(threats[i]))

    listed = 0
    while vertices:
        u = first(vertices)
        vertices &= vertices - 1
        better, dominated = _always_with(u, threats, holders), False
        while better:
            dominated |= first(better) < u or holders[first(better)] != holders[u]
            better &= better - 1
        if not dominated:
            priority, bits = 0, holders[u]
            while bits:
                priority += heft[first(bits)]
                bits &= bits - 1
            moves[listed] = priority << MOVE_BITS | u
            listed += 1
    return listed


@compiled
def play(board: Words, state: Words, move: int) -> None:
    if move < COMPONENT:
        _claim(board, state, move)
    else:
        linked = scratch(64)
        _link(at(state, THREATS), state[COUNT], linked)
        _hit(state, ~reach(1 << move - COMPONENT, -1, linked))


@entry_point
def run(stack: Any, table: Any, account: Any, nodes: int) -> int:
    return search(stack, table, account, nodes, simplify, identify, list_moves, play)
