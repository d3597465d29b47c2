// What a search kernel is written with. It includes this first and `search.h` last.
#pragma once

#include "exchange.h"
#include "key.h"
#include "table.h"

typedef struct {
    uint8_t kind;  // 0 for the game's usual move
    uint8_t point;
    uint8_t other;  // a second point, or a colour
} Move;

static inline Move move_at(int point, int other) {
    return (Move){.point = (uint8_t)point, .other = (uint8_t)other};
}

static const float BEFORE_ALL = __builtin_inff();

typedef struct {
    float priority;  // the highest is tried first
    Move move;
} Option;

typedef struct {
    int count;
    Option *options;
    bool needless;  // the mover is seen to win without trying any
} Moves;

static inline void offer(Moves *moves, Move move, float priority) {
    moves->options[moves->count++] = (Option){priority, move};
}

// The work that the present node has done beyond a plain node's, which takes about a microsecond.
// A kernel whose nodes can be slow adds to it, so that a slice ends on time.
[[maybe_unused]] static int extra_work;

#ifdef WIDE_SETS
#define SHARED_SET WideSet
static inline Set received(WideSet set) { return of_words(set.low, set.high); }
#else
#define SHARED_SET Set
static inline Set received(Set set) { return set; }
#endif

// The maximiser's verdict, from the mover's.
static inline Verdict verdict_if(bool maximiser_moves, bool mover_wins) {
    return mover_wins == maximiser_moves ? WIN : LOSS;
}
