// The transposition table: who wins each position that has been solved. All games share it.
#pragma once

#include "exchange.h"
#include "key.h"

typedef enum { LOSS, WIN, OPEN } Verdict;

// Can the mover, in the position with this key, gain at least `need`? Where there is only winning
// and losing, the need is 0. One answer settles every smaller or every greater need.
typedef struct {
    Key key;
    int8_t need;
} Goal;

// For the mover; OPEN if the table does not know.
Verdict look_up(const Goal *goal);

// `nodes` is the work that the entry saves.
void store(Progress *progress, const Goal *goal, bool won, int64_t nodes);

EXPORTED int64_t table_bytes(void);
