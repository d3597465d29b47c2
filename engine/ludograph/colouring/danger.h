// How much each move changes the total *danger* of the unsafe cells. Alice tries first the moves
// that lower it most, and Bob those that raise it. This only orders moves, so it cannot change an
// answer.
//
// A *thief* of an unsafe cell's colour is a rival that can take that colour.
#pragma once

#include "state.h"

// Fitted to give the fewest nodes on seeded close games. Bob does best to chase the cells with few
// colours left, and Alice to make as many cells safe as she can, almost regardless of their
// colours.
typedef struct {
    // A cell's danger is a product:
    float per_colour;   // this for each colour that it has left,
    float per_surplus;  // 1 and this for each rival more than it has colours,
    float per_nearby;   // and 1 and this for each unsafe cell that one move can rob with it.
    float last_colour;  // a further factor for a theft that would leave it one colour
    // The shares of its danger that are lost when:
    float coloured;      // it is coloured itself;
    float sole_thief;    // a colour's only thief is put out of action;
    float some_thieves;  // one of several is, before dividing by their number.
    // Corrections to those estimates:
    float rival_gone;        // for a rival that takes a colour which the cell has lost anyway
    float adjacent_thieves;  // for the thieves that a theft itself makes needless
} Taste;

static const Taste BOB = {0.33F, 3.0F, 0.38F, 2.6F, 0.54F, 1.3F, 0.54F, 0.63F, 2.1F};
static const Taste ALICE = {0.68F, 0.5F, 0.084F, 1.0F, 0.94F, 2.7F, 0.91F, 2.3F, 1.0F};

typedef struct {
    const Taste *taste;
    float danger[MAX_POINTS];       // of each unsafe cell
    float if_robbed[MAX_POINTS];    // its further change when a rival takes one of its colours
    float if_coloured[MAX_POINTS];  // the change when a cell is coloured, whatever the colour
} Outlook;

// The danger that rests on each of these thieves of one colour.
static inline float reliance(const Outlook *outlook, int cell, Set thieves) {
    const Taste *taste = outlook->taste;
    float share = has_several(thieves) ? taste->some_thieves : taste->sole_thief;
    return outlook->danger[cell] * share / (float)size(thieves);
}

static inline void survey(const State *state, Outlook *outlook) {
    const Taste *taste = outlook->taste = state->maximiser_moves ? &ALICE : &BOB;
    FOR_EACH (v, state->cells) outlook->if_coloured[v] = 0;
    FOR_EACH (v, state->unsafe) {
        Set rivals = state->rivals[v];
        int free = state->free[v], surplus = size(rivals) - free;
        int nearby = size(around(rivals, state->rivals) & state->unsafe);
        float unit =
            (1 + (taste->per_nearby * (float)nearby)) * power(taste->per_colour, min(free, 32));
        float danger = outlook->danger[v] = unit * (1 + (taste->per_surplus * (float)surplus));
        float if_spared = -taste->rival_gone * (surplus ? unit * taste->per_surplus : danger);
        float once_robbed = danger / taste->per_colour * (free == 2 ? taste->last_colour : 1);
        outlook->if_robbed[v] = once_robbed - danger - if_spared;
        outlook->if_coloured[v] -= danger * taste->coloured;
        FOR_EACH (u, rivals) outlook->if_coloured[u] += if_spared;
    }
    for (int c = 0; c < state->colours; c++) {
        FOR_EACH (v, state->takers[c] & state->unsafe) {
            Set thieves = state->takers[c] & state->rivals[v];
            float lost = reliance(outlook, v, thieves);
            FOR_EACH (u, thieves) outlook->if_coloured[u] -= lost;
        }
    }
}

// The change when each of these cells takes this colour.
static inline void changes_in_danger(const State *state, const Outlook *outlook, int colour,
                                     Set cells, float *change) {
    Set takers = state->takers[colour];
    float if_disarmed[MAX_POINTS];  // the fall in danger when a cell loses this colour
    FOR_EACH (u, takers) {
        if_disarmed[u] = 0;
        change[u] = outlook->if_coloured[u];
    }
    FOR_EACH (v, takers & state->unsafe) {
        Set thieves = takers & state->rivals[v];
        float share = reliance(outlook, v, thieves);
        FOR_EACH (u, thieves) {
            float needless =
                outlook->taste->adjacent_thieves * (float)size(thieves & state->rivals[u]);
            if_disarmed[u] += share;
            change[u] += outlook->if_robbed[v] + (share * (1 + needless));
        }
    }
    FOR_EACH (v, cells)
        FOR_EACH (u, takers & state->rivals[v]) change[v] -= if_disarmed[u];
}
