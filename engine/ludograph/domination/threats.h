// A family of *threats*: the sets of free vertices of which Staller needs any one in full.
#pragma once

#include "../solver/kernel/sets.h"

typedef struct {
    int count;
    Set sets[MAX_POINTS];
} Threats;

// Dominator has these vertices.
static inline void hit(Threats *threats, Set vertices) {
    int kept = 0;
    for (int i = 0; i < threats->count; i++) {
        Set threat = threats->sets[i];
        threats->sets[kept] = threat;
        kept += !(threat & vertices);
    }
    threats->count = kept;
}

// Staller has these vertices.
static inline void shrink(Threats *threats, Set vertices) {
    for (int i = 0; i < threats->count; i++) threats->sets[i] &= ~vertices;
}

// The family seen from its vertices.
typedef struct {
    Set vertices;
    Set holders[MAX_POINTS];    // the numbers of the threats that hold each vertex
    Set followers[MAX_POINTS];  // the other vertices that lie in all of those
    Set sharers[MAX_POINTS];    // the other vertices that lie in two or more of them
} Incidence;

static inline void find_incidence(const Threats *threats, Incidence *incidence) {
    Set vertices = 0, met[MAX_POINTS];
    for (int i = 0; i < threats->count; i++) vertices |= threats->sets[i];
    incidence->vertices = vertices;
    FOR_EACH (v, vertices) {
        incidence->holders[v] = incidence->sharers[v] = met[v] = 0;
        incidence->followers[v] = ~just(v);
    }
    for (int i = 0; i < threats->count; i++) {
        Set threat = threats->sets[i];
        FOR_EACH (v, threat) {
            incidence->holders[v] |= just(i);
            incidence->followers[v] &= threat;
            incidence->sharers[v] |= met[v] & threat;
            met[v] |= threat & ~just(v);
        }
    }
}
