// A slower search for a pairing, which finds those of large boards, where greed fails: in the
// domination game, any perfect matching is one. It gives a pair to a threat that has none, breaks
// up the pairs in the way, and goes on with the threats that those leave bare.
#pragma once

#include "../solver/kernel/kernel.h"
#include "threats.h"

// The cell that is paired with CLAIM is taken by Breaker at once, and so serves all its threats.
enum { CLAIM = MAX_POINTS, UNPAIRED };

typedef struct {
    Set holders[UNPAIRED + 1];
    int mate[UNPAIRED + 1];
    Set served, served_twice;
    int newest;  // a cell of the last pair made
    uint64_t dice;
} Walk;

static inline Set served_by(const Walk *walk, int v) {
    return walk->holders[v] & walk->holders[walk->mate[v]];
}

static inline void make_pair(Walk *walk, Set cells, int u, int v) {
    walk->mate[walk->mate[u]] = walk->mate[walk->mate[v]] = UNPAIRED;
    walk->mate[u] = v;
    walk->mate[v] = u;
    walk->newest = u;
    walk->served = walk->served_twice = 0;
    FOR_EACH (w, cells) {
        Set served = only_if(w < walk->mate[w], served_by(walk, w));
        walk->served_twice |= walk->served & served;
        walk->served |= served;
    }
}

// About how many more threats would be served, in quarters, with some noise to leave dead ends.
static inline int worth_of(Walk *walk, int u, int v) {
    Set bare = (served_by(walk, u) | served_by(walk, v)) & ~walk->served_twice;
    int gain = size(walk->holders[u] & walk->holders[v] & (bare | ~walk->served)) - size(bare);
    bool undoes = u == walk->newest || v == walk->newest || walk->mate[u] == walk->newest ||
                  walk->mate[v] == walk->newest;
    return (4 * gain) - (6 * undoes) + (int)(mix(walk->dice++) % 7);
}

// Whether a pairing turns up before so many pairs have been weighed. The threats must be few.
static bool walk_to_pairing(const Threats *threats, const Incidence *incidence, bool breaker_moves,
                            int patience) {
    Walk walk = {.newest = -1};
    Set all = first_few(threats->count);
    for (int v = 0; v <= UNPAIRED; v++) walk.mate[v] = UNPAIRED;
    FOR_EACH (v, incidence->cells) walk.holders[v] = incidence->holders[v];
    walk.holders[CLAIM] = all;
    int weighed = 0;
    while (walk.served != all && weighed < patience) {
        Set bare = all & ~walk.served;
        for (uint64_t skip = mix(walk.dice++) % (uint64_t)size(bare); skip; skip--)
            bare = without_first(bare);
        Set threat = threats->sets[first(bare)];
        int best = INT32_MIN, best_u = 0, best_v = 0;
        FOR_EACH (u, threat) {
            // A cell with itself stands for the claim.
            FOR_EACH (v, (threat & first_few(u)) | just_if(breaker_moves, u)) {
                int partner = u == v ? CLAIM : v, worth = worth_of(&walk, u, partner);
                weighed++;
                if (worth <= best) continue;
                best = worth;
                best_u = u;
                best_v = partner;
            }
        }
        make_pair(&walk, incidence->cells, best_u, best_v);
        weighed += size(incidence->cells) / 4;
    }
    extra_work += weighed / 128;
    return walk.served == all;
}
