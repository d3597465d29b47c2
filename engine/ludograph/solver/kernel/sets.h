// Sets of up to 64 points, as the bits of one word. A point is a vertex, an edge or a colour.
// A kernel that first defines WIDE_SETS gets two words, and 128 points.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "arithmetic.h"

typedef uint64_t Word;

enum { WORD_BITS = 64 };

#ifndef WIDE_SETS

#define MAX_POINTS 64

typedef Word Set;

static inline Word high_word(Set) { return 0; }

static inline Set of_words(Word low, Word) { return low; }

static inline Set just_if(bool condition, int point) { return (Set)condition << point; }

static inline bool has(Set set, int point) { return (set >> point) & 1; }

// The points 0, 1, ..., count - 1.
static inline Set first_few(int count) { return count ? ~(Set)0 >> (MAX_POINTS - count) : 0; }

// The least member of a set that is not empty.
static inline int first(Set set) { return __builtin_ctzll(set); }

#else  // The same, word by word: to shift a whole wide set would take a library.

#define MAX_POINTS 128

typedef unsigned __int128 Set;

static inline Word high_word(Set set) { return (Word)(set >> WORD_BITS); }

static inline Set of_words(Word low, Word high) { return (Set)high << WORD_BITS | low; }

static inline Set just_if(bool condition, int point) {
    Word bit = (Word)condition << (point & (WORD_BITS - 1));
    Word high = bit & -(Word)(point >= WORD_BITS);
    return of_words(bit ^ high, high);
}

static inline bool has(Set set, int point) {
    return ((point < WORD_BITS ? (Word)set : high_word(set)) >> (point & (WORD_BITS - 1))) & 1;
}

static inline Set first_few(int count) { return just_if(count < MAX_POINTS, count) - 1; }

static inline int first(Set set) {
    return __builtin_ctzll((Word)set ? (Word)set : high_word(set)) + ((Word)set ? 0 : WORD_BITS);
}

#endif

static const Set EVERYTHING = ~(Set)0;

static inline Set just(int point) { return just_if(true, point); }

static inline Set pair(int u, int v) { return just(u) | just(v); }

static inline Set only_if(bool condition, Set set) { return set & -(Set)condition; }

static inline bool is_subset(Set part, Set whole) { return !(part & ~whole); }

static inline int size(Set set) {
    return __builtin_popcountll((Word)set) + __builtin_popcountll(high_word(set));
}

// The greatest member of a set that is not empty.
static inline int last(Set set) {
    return high_word(set) ? (2 * WORD_BITS) - 1 - __builtin_clzll(high_word(set))
                          : WORD_BITS - 1 - __builtin_clzll((Word)set);
}

static inline Set only_first(Set set) { return set & -set; }

static inline Set without_first(Set set) { return set & (set - 1); }

static inline bool has_several(Set set) { return without_first(set) != 0; }

// Visits the members in rising order. The set is read once, and `break` works as in any loop.
// NOLINTBEGIN(bugprone-macro-parentheses): `member` is declared here
#define FOR_EACH(member, set)                                                                      \
    for (Set member##_left = (set); member##_left; member##_left = 0)                              \
        for (int member; member##_left && ((member) = first(member##_left), true);                 \
             member##_left = without_first(member##_left))
// NOLINTEND(bugprone-macro-parentheses)

// The union of `neighbours[v]` over the members v of a set.
static inline Set around(Set set, const Set *neighbours) {
    Set all = 0;
    FOR_EACH (v, set) all |= neighbours[v];
    return all;
}

// The seed, and all that paths from it inside `within` lead to.
static inline Set reach(Set seed, Set within, const Set *neighbours) {
    for (Set waiting = seed; waiting;) {
        Set fresh = neighbours[first(waiting)] & within & ~seed;
        waiting = without_first(waiting) | fresh;
        seed |= fresh;
    }
    return seed;
}
