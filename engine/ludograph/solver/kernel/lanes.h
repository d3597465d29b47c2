// A 16-bit number for each point, worked on eight at a time. A loop over a set's members ends at a
// moment that the processor cannot foresee, which costs more than doing every point at once.
#pragma once

#include "sets.h"

enum { LANES = 8, BLOCK = 2 * LANES };

typedef uint16_t Lanes __attribute__((vector_size(2 * LANES)));
typedef int16_t SignedLanes __attribute__((vector_size(2 * LANES)));

// The numbers of 16 points in a row.
typedef struct {
    Lanes low, high;
} Block;

typedef union {
    Block blocks[MAX_POINTS / BLOCK];
    uint16_t at[MAX_POINTS];
} Numbers;

// The blocks that it takes to cover a set.
static inline int blocks_for(Set set) { return set ? (last(set) / BLOCK) + 1 : 0; }

static inline Block filled(uint16_t value) { return (Block){value + (Lanes){}, value + (Lanes){}}; }

static inline Block plus(Block a, Block b) { return (Block){a.low + b.low, a.high + b.high}; }

// The values at the members of a set, and 0 elsewhere.
static inline Block only_at(Set set, int block, Block values) {
    const Lanes low = {1, 2, 4, 8, 16, 32, 64, 128}, high = low << LANES;
    Block members = filled((uint16_t)(set >> (block * BLOCK)));
    return (Block){values.low & (Lanes)((members.low & low) == low),
                   values.high & (Lanes)((members.high & high) == high)};
}

// Adds 1 to `counts` wherever `values` exceed the bound, all taken as signed.
static inline Block count_above(Block counts, Block values, uint16_t bound) {
    SignedLanes bounds = (SignedLanes)filled(bound).low;
    return (Block){counts.low - (Lanes)((SignedLanes)values.low > bounds),
                   counts.high - (Lanes)((SignedLanes)values.high > bounds)};
}

// For each point of a block, the sum of the numbers of its neighbours among `points`.
static inline Block sums_of_neighbours(Set points, const Set *neighbours, const Numbers *numbers,
                                       int block) {
    Block sums = {};
    FOR_EACH (v, points) sums = plus(sums, only_at(neighbours[v], block, filled(numbers->at[v])));
    return sums;
}
