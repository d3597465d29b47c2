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
} Moves;

static inline void offer(Moves *moves, Move move, float priority) {
    moves->options[moves->count++] = (Option){priority, move};
}

// The maximiser's verdict, from the mover's.
static inline Verdict verdict_if(bool maximiser_moves, bool mover_wins) {
    return mover_wins == maximiser_moves ? WIN : LOSS;
}
