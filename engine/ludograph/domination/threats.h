// A family of *threats*: the sets of free cells of which Maker needs any one in full.
#pragma once

#include "../solver/kernel/sets.h"

#ifdef WIDE_SETS
#define MAX_THREATS 8192
#else
#define MAX_THREATS MAX_POINTS
#endif

typedef struct {
    int count;
    Set sets[MAX_THREATS];
} Threats;

// Whether a set of their numbers fits a Set, as pairings need.
static inline bool are_few(const Threats *threats) {
    return MAX_THREATS == MAX_POINTS || threats->count <= MAX_POINTS;
}

// Breaker has these cells.
static inline void hit(Threats *threats, Set cells) {
    int kept = 0;
    for (int i = 0; i < threats->count; i++) {
        Set threat = threats->sets[i];
        threats->sets[kept] = threat;
        kept += !(threat & cells);
    }
    threats->count = kept;
}

// Maker has these cells.
static inline void shrink(Threats *threats, Set cells) {
    for (int i = 0; i < threats->count; i++) threats->sets[i] &= ~cells;
}

// The family seen from its cells.
typedef struct {
    Set cells;
    Set busy;                   // the cells in two or more threats
    Set holders[MAX_POINTS];    // the numbers of the threats that hold each cell, if they are few
    Set followers[MAX_POINTS];  // the other cells that lie in all of those
    Set sharers[MAX_POINTS];    // the other cells that lie in two or more of them
} Incidence;

static inline void find_incidence(const Threats *threats, Incidence *incidence) {
    Set cells = 0, busy = 0, met[MAX_POINTS];
    for (int i = 0; i < threats->count; i++) {
        busy |= cells & threats->sets[i];
        cells |= threats->sets[i];
    }
    incidence->busy = busy;
    incidence->cells = cells;
    FOR_EACH (v, cells) {
        incidence->holders[v] = incidence->sharers[v] = met[v] = 0;
        incidence->followers[v] = ~just(v);
    }
    for (int i = 0; i < threats->count; i++) {
        Set threat = threats->sets[i], number = just(i % MAX_POINTS);
        FOR_EACH (v, threat) {
            incidence->holders[v] |= number;
            incidence->followers[v] &= threat;
            incidence->sharers[v] |= met[v] & threat;
            met[v] |= threat & ~just(v);
        }
    }
}
