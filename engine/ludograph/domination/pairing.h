// Pairings: disjoint pairs of cells, with one inside every threat. If Maker claims one cell
// a turn, Breaker wins by answering within the pair.
//
// Finding one is NP-hard only because a pair may serve several threats. Such *shared* pairs are
// taken greedily. Each remaining threat needs two cells to itself, which is a bipartite
// matching.
#pragma once

#include "threats.h"

typedef struct {
    Set cells;
    Set served;  // the threats that hold both
    Set spoilt;  // and those that hold one
} SharedPair;

typedef struct {
    int count;
    SharedPair pairs[MAX_POINTS];
} SharedPairs;

static inline int merit_of(const SharedPair *shared) {
    return (3 * size(shared->served)) - size(shared->spoilt);
}

// The best first, and only as many as fit.
static inline void find_shared_pairs(const Incidence *incidence, SharedPairs *found) {
    const Set *holders = incidence->holders;
    found->count = 0;
    FOR_EACH (u, incidence->cells) {
        FOR_EACH (v, incidence->sharers[u] & first_few(u)) {
            SharedPair shared = {pair(u, v), holders[u] & holders[v], holders[u] ^ holders[v]};
            found->count = min(found->count + 1, MAX_POINTS);
            int place = found->count - 1;
            for (; place && merit_of(&found->pairs[place - 1]) < merit_of(&shared); place--)
                found->pairs[place] = found->pairs[place - 1];
            found->pairs[place] = shared;
        }
    }
}

typedef struct {
    const Set *threats;
    Set cells;  // those that the matching may use
    Set unused;
    Set tried;                 // in the present search for an augmenting path
    uint8_t user[MAX_POINTS];  // the threat that uses each cell
} Matching;

// Finds one more cell for a threat, if need be by making other threats move to theirs.
static bool augment(Matching *matching, int threat) {  // NOLINT(misc-no-recursion): a level a cell
    Set members = matching->threats[threat];
    if (members & matching->unused) {
        int v = first(members & matching->unused);
        matching->unused &= ~just(v);
        matching->user[v] = (uint8_t)threat;
        return true;
    }
    Set untried = members & matching->cells & ~matching->tried;
    matching->tried |= untried;
    FOR_EACH (v, untried) {
        if (matching->user[v] != threat && augment(matching, matching->user[v])) {
            matching->user[v] = (uint8_t)threat;
            return true;
        }
    }
    return false;
}

// Looks for a pairing of the `waiting` threats among these cells that leaves `spares` unused.
static inline bool pair_up(const Threats *threats, const SharedPairs *shared, Set waiting,
                           Set cells, int spares, Matching *matching) {
    for (const SharedPair *next = shared->pairs; next < shared->pairs + shared->count; next++) {
        if (!is_subset(next->cells, cells) || !has_several(next->served & waiting)) continue;
        Set rest = cells & ~next->cells;
        bool leaves_room = true;
        FOR_EACH (i, next->spoilt & waiting) leaves_room &= has_several(threats->sets[i] & rest);
        if (leaves_room) {
            cells = rest;
            waiting &= ~next->served;
        }
    }
    if (size(cells) < (2 * size(waiting)) + spares) return false;
    matching->threats = threats->sets;
    matching->cells = matching->unused = cells;
    FOR_EACH (i, waiting) {
        for (int end = 0; end < 2; end++) {
            matching->tried = 0;
            if (!augment(matching, i)) return false;
        }
    }
    return true;
}

// The cells that a pairing can do without, one at a time: those that are unused, and those whose
// threat can move to such a cell.
static inline Set dispensable(const Matching *matching) {
    Set found = matching->unused;
    for (Set before = 0; found != before;) {
        before = found;
        FOR_EACH (v, matching->cells & ~before)
            found |= just_if(matching->threats[matching->user[v]] & found, v);
    }
    return found;
}
