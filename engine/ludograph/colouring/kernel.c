// The colouring games. Alice wins when every open cell is safe; `state.h` defines the terms.
#include "../solver/kernel/kernel.h"

#include "danger.h"
#include "state.h"

#define KERNEL colouring

// clang-format off
SHARED_STRUCT(Question,
    Number cells;
    Number colours;
    Number alice_moves;
    Number alice_skips;             // whether the skips are hers or Bob's
    Number skips;                   // how many are left
    Set takers[MAX_POINTS];         // of each colour
    Set neighbours[MAX_POINTS];
);
// clang-format on

enum { USE_PRIVATE = 1, TAKE_SPARE, SKIP };

static void set_up(const Question *question, State *state) {
    state->maximiser_moves = question->alice_moves;
    state->spare = false;
    state->skips = (uint8_t)min((int)question->skips, UNLIMITED);
    state->cells = state->unsafe = first_few((int)question->cells);
    state->private = 0;
    state->colours = (int)question->colours;
    for (int c = 0; c < state->colours; c++) state->takers[c] = question->takers[c];
}

// Whether a cell has no colour left, or Bob can take the last one of some cell now.
static bool is_blocked(const Question *question, const State *state) {
    Set once = 0, twice = 0;
    for (int c = 0; c < state->colours; c++) {
        twice |= once & state->takers[c];
        once |= state->takers[c];
    }
    if (state->unsafe & ~once) return true;
    FOR_EACH (v, only_if(!state->maximiser_moves, state->unsafe & ~twice))
        for (int c = 0; c < state->colours; c++)
            if (has(state->takers[c], v) && state->takers[c] & question->neighbours[v]) return true;
    return false;
}

// To block a cell, each of its colours must be taken by a rival of its own, so Hall's condition
// must hold. It is tested on the whole palette, and on the colours that only one rival can take.
static void find_unsafe_cells(const Question *question, State *state) {
    Set unsafe = 0;
    FOR_EACH (v, state->unsafe) {
        int free = 0;
        Set rivals = 0, pinned = 0, near = question->neighbours[v];
        bool safe = false;
        for (int c = 0; c < state->colours; c++) {
            bool takes = has(state->takers[c], v);
            Set thieves = only_if(takes, state->takers[c] & near);
            Set sole_thief = only_if(!has_several(thieves), thieves);
            // No thief at all, or only one who is needed for another colour.
            safe |= takes & (thieves == (sole_thief & pinned));
            pinned |= sole_thief;
            free += takes;
            rivals |= thieves;
        }
        state->free[v] = (uint8_t)free;
        state->rivals[v] = rivals;
        unsafe |= just_if(!safe & (size(rivals) >= free), v);
    }
    state->unsafe = unsafe;
}

// Can Alice colour these unsafe cells one after another before Bob can block any?
//
// When its turn comes a cell has lost at most one colour for each move of Bob and each rival before
// it. Any cell that could be last is put last, which only helps the others.
static bool is_in_time(const State *state, Set group, int head_start) {
    for (Set before = 0; group != before;) {
        before = group;
        FOR_EACH (v, before) {
            int losses = size(group) - head_start + size(state->rivals[v] & group);
            group &= ~just_if(state->free[v] > losses, v);
        }
    }
    return !group;
}

// The unsafe cells that are joined to the first of them by moves that touch two.
static Set first_group(const State *state, Set unsafe) {
    Set group = only_first(unsafe), touching = group | state->rivals[first(unsafe)];
    for (Set before = 0; group != before;) {
        before = group;
        FOR_EACH (v, unsafe & ~before) {
            bool joins = (just(v) | state->rivals[v]) & touching;
            group |= just_if(joins, v);
            touching |= only_if(joins, just(v) | state->rivals[v]);
        }
    }
    return group;
}

// Alice answers in the group that Bob touched (or in any), so each is a race of its own in which he
// starts, but for one where she starts if it is her turn.
static bool alice_keeps_up(const State *state) {
    bool her_move = state->maximiser_moves;
    for (Set unsafe = state->unsafe; unsafe;) {
        Set group = first_group(state, unsafe);
        if (!is_in_time(state, group, 0)) {
            if (!her_move || !is_in_time(state, group, 1)) return false;
            her_move = false;
        }
        unsafe &= ~group;
    }
    return true;
}

// Finds the rivals and the private colours of every safe cell that a chain of rivals joins to an
// unsafe one, and returns those cells with the unsafe ones.
static Set find_live_cells(const Question *question, State *state) {
    Set live = state->unsafe;
    for (Set waiting = around(live, state->rivals) & ~live; waiting;) {
        int v = first(waiting);
        int free = 0;
        Set rivals = 0, near = question->neighbours[v];
        bool private = false;
        for (int c = 0; c < state->colours; c++) {
            bool takes = has(state->takers[c], v);
            Set thieves = only_if(takes, state->takers[c] & near);
            private |= takes & !thieves;
            state->takers[c] &= ~just_if(!thieves, v);
            free += thieves != 0;
            rivals |= thieves;
        }
        state->free[v] = (uint8_t)free;
        state->rivals[v] = rivals;
        state->private |= just_if(private, v);
        live |= just(v);
        waiting = (waiting | rivals) & ~live;
    }
    return live;
}

// Takers of one colour that no chain of such takers joins cannot steal it from each other, so they
// may as well have different colours. Then it no longer matters which of a region's colours is
// which of another's. Dead cells are dropped on the way.
static void split_colours(State *state, Set live) {
    Set whole[MAX_POINTS];
    int count = state->colours;
    for (int c = 0; c < count; c++) whole[c] = state->takers[c] & live;
    state->colours = 0;
    for (int c = 0; c < count; c++) {
        for (Set left = whole[c]; left;) {
            bool has_room = state->colours + count - c < MAX_POINTS;
            Set part = has_room ? reach(only_first(left), left, state->rivals) : left;
            state->takers[state->colours++] = part;
            left &= ~part;
        }
    }
}

// A cell that is not live can always be coloured and affects nothing, so it is a spare move. Two
// spares cancel: the winner answers one with the other. With unlimited skips even one changes
// nothing: the skipper answers it with a skip, and the other player treats it as one. No more skips
// can be used than there are moves for the other player.
static Verdict simplify(const Question *question, State *state) {
    if (is_blocked(question, state)) return LOSS;
    find_unsafe_cells(question, state);
    if (alice_keeps_up(state)) return WIN;
    Set live = find_live_cells(question, state);
    split_colours(state, live);
    state->spare ^= size(state->cells & ~live) & 1;
    state->cells = live;
    if (state->skips > size(live) + 1) state->skips = UNLIMITED;
    if (state->skips == UNLIMITED) state->spare = false;
    return OPEN;
}

static Goal identify(const Question *question, const State *state, Key key) {
    uint16_t labels[MAX_POINTS];
    FOR_EACH (v, state->cells)
        labels[v] = (uint16_t)((2 * state->free[v]) + has(state->private, v));
    bool alice_skips = state->skips && question->alice_skips;
    key = extended(key, packed(state->maximiser_moves, state->spare, state->skips, alice_skips));
    Structure structure = {state->cells, labels, state->rivals, state->takers, state->colours};
    return (Goal){.key = extended_by_structure(key, &structure)};
}

// If an unsafe cell has one colour left, Alice must colour it, a rival that threatens it, or a
// rival of that rival. Bob never meets such a cell: he has won.
static Set relevant_cells(const State *state) {
    Set relevant = EVERYTHING;
    FOR_EACH (v, state->unsafe)
        FOR_EACH (u, only_if(state->free[v] == 1, state->rivals[v]))
            relevant &= pair(u, v) | state->rivals[u];
    return relevant;
}

// Of colours with the same takers, only one is tried.
static void list_moves(const Question *question, const State *state, Moves *moves) {
    const Set *takers = state->takers;
    float liking = state->maximiser_moves ? -1 : 1, change[MAX_POINTS];
    Set relevant = relevant_cells(state);
    Outlook outlook;
    survey(state, &outlook);
    for (int c = 0; c < state->colours; c++) {
        bool repeated = false;
        for (int earlier = 0; earlier < c; earlier++) repeated |= takers[earlier] == takers[c];
        if (repeated) continue;
        changes_in_danger(state, &outlook, c, takers[c] & relevant, change);
        FOR_EACH (v, takers[c] & relevant) offer(moves, move_at(v, c), liking * change[v]);
    }
    FOR_EACH (v, state->private & state->cells & relevant)
        offer(moves, (Move){USE_PRIVATE, (uint8_t)v, 0}, liking * outlook.if_coloured[v]);
    if (relevant != EVERYTHING) return;
    if (state->spare) offer(moves, (Move){.kind = TAKE_SPARE}, 0);
    if (state->skips && state->maximiser_moves == question->alice_skips)
        offer(moves, (Move){.kind = SKIP}, 0);
}

static void play(const Question *question, const State *before, Move move, State *state) {
    state->maximiser_moves = !before->maximiser_moves;
    state->spare = before->spare && move.kind != TAKE_SPARE;
    state->skips = before->skips - (move.kind == SKIP && before->skips != UNLIMITED);
    state->cells = before->cells & ~just_if(move.kind <= USE_PRIVATE, move.point);
    state->unsafe = before->unsafe & state->cells;
    state->private = before->private;
    state->colours = before->colours;
    for (int c = 0; c < state->colours; c++) state->takers[c] = before->takers[c] & state->cells;
    if (!move.kind) state->takers[move.other] &= ~question->neighbours[move.point];
}

#include "../solver/kernel/search.h"
