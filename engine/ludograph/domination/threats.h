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

// Whoever hits a threat hits its supersets, and Maker empties it no later than them.
static inline void drop_supersets(Threats *threats) {
    for (int i = 0; i < threats->count;) {
        int subsets = 0;
        for (int j = 0; j < threats->count; j++)
            subsets += is_subset(threats->sets[j], threats->sets[i]);
        if (subsets > 1)
            threats->sets[i] = threats->sets[--threats->count];
        else
            i++;
    }
}

// To compare thousands of threats with each other would take too long, so only some of the smallest
// are tried as subsets. A threat may then be listed twice.
static inline void drop_some_supersets(Threats *threats) {
    enum { TRIED = 32 };
    int smallest = MAX_POINTS, count = 0, kept = 0;
    Set small[TRIED];
    for (int i = 0; i < threats->count; i++) smallest = min(smallest, size(threats->sets[i]));
    for (int i = 0; i < threats->count && count < TRIED; i++)
        if (size(threats->sets[i]) == smallest) small[count++] = threats->sets[i];
    for (int i = 0; i < threats->count; i++) {
        Set threat = threats->sets[i];
        bool is_superset = false;
        for (int j = size(threat) > smallest ? count : 0; j--;)
            is_superset |= is_subset(small[j], threat);
        threats->sets[kept] = threat;
        kept += !is_superset;
    }
    threats->count = kept;
}

static inline Set threat_of_size(const Threats *threats, int cells) {
    const Set *threat = threats->sets;
    while (size(*threat) != cells) threat++;
    return *threat;
}

// Two threats of two cells that meet, if any do. Maker takes that cell, and Breaker can stop one.
static inline Set fork_in(const Threats *threats) {
    Set seen = 0;
    for (int i = 0; i < threats->count; i++) {
        Set short_one = only_if(size(threats->sets[i]) == 2, threats->sets[i]);
        for (int j = seen & short_one ? i : 0; j--;)
            if (size(threats->sets[j]) == 2 && size(threats->sets[j] | short_one) == 3)
                return threats->sets[j] | short_one;
        seen |= short_one;
    }
    return 0;
}

// The cells that share a threat with this one.
static inline Set cells_beside(const Threats *threats, int v) {
    Set cells = 0;
    for (int i = 0; i < threats->count; i++)
        cells |= only_if(has(threats->sets[i], v), threats->sets[i]);
    return cells;
}

static inline Set component_of(const Threats *threats, int v) {
    Set component = just(v);
    for (Set before = 0; component != before;) {
        before = component;
        for (int i = 0; i < threats->count; i++)
            component |= only_if(threats->sets[i] & component, threats->sets[i]);
    }
    return component;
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
