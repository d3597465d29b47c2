// A position of a colouring game, on the graph whose points are the cells (vertices, or edges).
//
// It holds, for each colour, the set of open cells that can still take it; which colour is which
// does not matter. Two adjacent cells are *rivals* while they can take a common colour, and nothing
// else about the graph matters. A cell is *safe* when it can never run out of colours.
#pragma once

#include "../solver/kernel/sets.h"

enum { UNLIMITED = 255 };

typedef struct {
    bool maximiser_moves;  // Alice
    bool spare;            // whether there is a move left that changes nothing
    uint8_t skips;
    Set cells;
    Set unsafe;
    // The cells with a *private* colour, one that no neighbour can take. Which colour it is, and
    // how many there are, can never matter, so it is left out of `takers`.
    Set private;
    int colours;
    Set takers[MAX_POINTS];
    // `simplify` works these out, for each cell.
    Set rivals[MAX_POINTS];
    uint8_t free[MAX_POINTS];  // the number of colours that it can take
} State;
