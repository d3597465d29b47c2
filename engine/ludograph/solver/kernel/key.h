// The digest by which the table knows a position.
#pragma once

#include "sets.h"

typedef struct {
    uint64_t low, high;
} Key;

// A bijection on words that looks random (the finaliser of SplitMix64).
static inline uint64_t mix(uint64_t x) {
    x += 0x9E3779B97F4A7C15;
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
}

// Another such bijection (the finaliser of MurmurHash3).
static inline uint64_t remix(uint64_t x) {
    x += 0x9E3779B97F4A7C15;
    x = (x ^ (x >> 33)) * 0xFF51AFD7ED558CCD;
    x = (x ^ (x >> 33)) * 0xC4CEB9FE1A85EC53;
    return x ^ (x >> 33);
}

// The digest of all that `key` stands for, followed by one more word.
static inline Key extended(Key key, uint64_t word) {
    return (Key){mix(key.low ^ word), remix(key.high ^ word)};
}

static inline Key extended_by_set(Key key, Set set) {
    return extended(MAX_POINTS > WORD_BITS ? extended(key, high_word(set)) : key, (Word)set);
}

// Four small numbers as one word. Each must fit 16 bits.
static inline uint64_t packed(int a, int b, int c, int d) {
    return (uint64_t)(uint16_t)a << 48 | (uint64_t)(uint16_t)b << 32 | (uint64_t)(uint16_t)c << 16 |
           (uint16_t)d;
}

enum { MAX_FAMILY = 3 * MAX_POINTS };

// What is left of a position: points with labels and neighbours, and an unordered family of sets.
typedef struct {
    Word points;
    const uint16_t *labels;  // may be null
    const Word *neighbours;  // may be null
    const Word *family;
    int family_size;
} Structure;

// Extends a key by a structure, in such a way that the names of its points seldom matter.
Key extended_by_structure(Key key, const Structure *structure);

// Extends a key by an unordered family of sets, under their points' own names, which is far
// cheaper.
static inline Key extended_by_family(Key key, const Set *family, int count) {
    Key sum = {};
    for (int i = 0; i < count; i++) {
        Key fact = extended_by_set((Key){}, family[i]);
        sum = (Key){sum.low + fact.low, sum.high + fact.high};
    }
    return (Key){mix(key.low ^ sum.low), remix(key.high ^ sum.high)};
}
