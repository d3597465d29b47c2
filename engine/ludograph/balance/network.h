// One player's view of Shannon's game on vertices: a graph on the free cells, in which he wants a
// path between two ends. His own cells are gone, and have left their neighbours joined.
#pragma once

#include "../solver/kernel/sets.h"

// The first two groups are the ends.
enum { SOURCE, SINK, ENDS };
#define MAX_GROUPS 16

typedef struct {
    int group_count;
    // The cells beside each connected group of his own. All are cliques of `near`, so a group that
    // is not an end may be forgotten.
    Set groups[MAX_GROUPS];
    Set near[MAX_POINTS];  // each cell is near itself; cells that are no longer free may be listed
} Network;

static inline void join_all(Network *network, Set cells) {
    FOR_EACH (v, cells) network->near[v] |= cells;
}

// He takes a cell, which is no longer among the `free`. True if that joins his ends.
static inline bool take(Network *network, int cell, Set free) {
    Set *groups = network->groups, beside = network->near[cell] & free;
    bool at_source = has(groups[SOURCE], cell), at_sink = has(groups[SINK], cell);
    int kept = ENDS;
    for (int g = ENDS; g < network->group_count; g++)
        if (!has(groups[g], cell)) groups[kept++] = groups[g];
    if (at_source || at_sink)
        groups[at_source ? SOURCE : SINK] = beside;
    else if (kept < MAX_GROUPS)
        groups[kept++] = beside;
    network->group_count = kept;
    join_all(network, beside);
    return at_source && at_sink;
}

// Forgets the cells that are not free, and the groups that hardly join anything.
static inline void tidy(Network *network, Set free) {
    FOR_EACH (v, free) network->near[v] &= free;
    int kept = 0;
    for (int g = 0; g < network->group_count; g++) {
        Set group = network->groups[g] & free;
        bool idle = size(group) < 3 || is_subset(group, network->groups[SOURCE]) ||
                    is_subset(group, network->groups[SINK]);
        if (g < ENDS || !idle) network->groups[kept++] = group;
    }
    network->group_count = kept;
}

// The cells that a path from one end can come to before it is beside the other.
static inline Set approach(const Network *network, int end, Set free) {
    Set goal = network->groups[SOURCE + SINK - end], found = network->groups[end] & free;
    for (Set waiting = found & ~goal; waiting;) {
        Set fresh = network->near[first(waiting)] & free & ~found;
        waiting = without_first(waiting) | (fresh & ~goal);
        found |= fresh;
    }
    return found;
}

// A shortest path between the ends, if it has at most so many cells. Otherwise nothing.
static inline Set short_path(const Network *network, int most_cells) {
    Set layers[MAX_POINTS], seen = layers[0] = network->groups[SOURCE];
    int depth = 0;
    for (; !(layers[depth] & network->groups[SINK]); depth++) {
        if (depth + 1 >= most_cells || !layers[depth]) return 0;
        layers[depth + 1] = around(layers[depth], network->near) & ~seen;
        seen |= layers[depth + 1];
    }
    Set path = 0;
    for (Set next = network->groups[SINK]; depth >= 0; depth--) {
        int v = first(layers[depth] & next);
        path |= just(v);
        next = network->near[v];
    }
    return path;
}
