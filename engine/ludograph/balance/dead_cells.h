// Dead cells, after Björnsson, Hayward, Johanson and van Rijswijck, "Dead cell analysis in Hex and
// the Shannon game". A cell is *dead* if its owner can never matter. That is so when its neighbours
// are all near each other, since any path through it has a short cut.
#pragma once

#include "network.h"

// The cells that would leave a given one dead, by who takes them.
typedef struct {
    bool dead;
    Set if_joined;   // by the network's owner
    Set if_removed;  // by his opponent
} Killers;

// Beside an end, all that counts is where the cell leads that the end does not.
static inline Killers killers_at_end(const Network *network, int cell, Set end) {
    Set beyond = network->near[cell] & ~end, covering = end & ~just(cell);
    FOR_EACH (v, beyond) covering &= network->near[v];
    return (Killers){!beyond, covering, only_if(!has_several(beyond), beyond)};
}

// Each gap between two neighbours must be closed by joining them, or by removing one.
static inline Killers killers_of(const Network *network, int cell) {
    Set source = network->groups[SOURCE], sink = network->groups[SINK];
    if (has(source & sink, cell)) return (Killers){};
    if (has(source | sink, cell))
        return killers_at_end(network, cell, has(source, cell) ? source : sink);
    Killers killers = {true, ~just(cell), EVERYTHING};
    FOR_EACH (v, network->near[cell]) {
        Set gaps = network->near[cell] & ~network->near[v];
        if (!gaps) continue;
        killers.dead = false;
        killers.if_joined &= network->near[v];
        killers.if_removed &= just(v) | only_if(!has_several(gaps), gaps);
        if (!(killers.if_joined | killers.if_removed)) break;
    }
    return killers;
}
