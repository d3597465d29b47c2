// Painter-Builder, where a coloured vertex matters only through its colour.
//
// In the plain game one more edge never harms Builder: he plays as if it were absent, and Painter
// has only fewer choices. So he never wants a *spare* edge, one that gives no uncoloured vertex a
// new colour to see or an uncoloured neighbour, and a position is the graph on the uncoloured
// vertices, the colours that each sees, and the colours in use.
//
// In the bipartite game an edge also ties sides together, which can harm him. There the position
// also keeps the sides of each component, coloured vertices included, and the number of spare edges
// inside components. Such an edge stays legal and spare until it is drawn, so it is simply a pass.
//
// Before her real moves, Painter may try to win with one hand tied: against a Builder who need not
// stay bipartite (RELAX), or with the promise to leave no edge between two uncoloured vertices
// (PROMISE). A win there is a win here, and a loss only sends her on to her other moves. Under the
// promise a position is just a count of the vertices that see each set of colours, so there are
// few.
#include "../solver/kernel/kernel.h"

#define KERNEL painter_builder

// The key needs one more point, which tells the sets of colours from the sides.
#define MAX_VERTICES 63

// clang-format off
SHARED_STRUCT(Question,
    Number vertices;
    Number colours;
    Number builder_bias;
    Number painter_bias;
    Number bipartite;
    Number painter_moves;
    Number left;                    // the moves left in this turn
    Set classes[MAX_VERTICES];      // the vertices of each colour
    Set neighbours[MAX_VERTICES];
);
// clang-format on

// The two sides of a vertex's component.
typedef struct {
    Set own, other;
} Sides;

typedef struct {
    bool maximiser_moves;  // Painter
    bool bipartite;
    bool promised;
    int left;
    Set uncoloured;
    Set classes[MAX_VERTICES];
    Set neighbours[MAX_VERTICES];
    Set seen[MAX_VERTICES];     // the colours next to each vertex
    Sides sides[MAX_VERTICES];  // only in the bipartite game
} State;

enum { PASS = 1, RELAX, PROMISE };

static void join_sides(State *state, int u, int v) {
    Set here = state->sides[u].own | state->sides[v].other;
    Set there = state->sides[v].own | state->sides[u].other;
    FOR_EACH (w, here) state->sides[w] = (Sides){here, there};
    FOR_EACH (w, there) state->sides[w] = (Sides){there, here};
}

static void set_up(const Question *question, State *state) {
    *state = (State){
        .maximiser_moves = question->painter_moves,
        .bipartite = question->bipartite,
        .left = (int)question->left,
        .uncoloured = first_few((int)question->vertices),
    };
    for (int v = 0; v < question->vertices; v++) {
        state->neighbours[v] = question->neighbours[v];
        state->sides[v].own = just(v);
    }
    for (int c = 0; c < question->colours; c++) {
        state->classes[c] = question->classes[c];
        state->uncoloured &= ~state->classes[c];
        FOR_EACH (v, around(state->classes[c], state->neighbours)) state->seen[v] |= just(c);
    }
    for (int v = 0; state->bipartite && v < question->vertices; v++)
        FOR_EACH (u, state->neighbours[v]) join_sides(state, u, v);
}

static Set open_neighbours(const State *state, int v) {
    return state->neighbours[v] & state->uncoloured;
}

static int free_colours(const Question *question, const State *state, int v) {
    return (int)question->colours - size(state->seen[v]);
}

// The colour of a vertex, as a set that is empty if it has none.
static Set colour_of(const Question *question, const State *state, int v) {
    Set colour = 0;
    if (!has(state->uncoloured, v))
        for (int c = 0; c < question->colours; c++) colour |= just_if(has(state->classes[c], v), c);
    return colour;
}

// The vertices that Builder may join to v.
static Set partners(const Question *question, const State *state, int v) {
    Set barred = just(v) | state->neighbours[v];
    barred |= around(colour_of(question, state, v), state->classes);
    if (state->bipartite) barred |= state->sides[v].own;
    return first_few((int)question->vertices) & ~barred;
}

// The vertices whose edge to v would be spare, counting each such edge at one end only.
static Set useless(const State *state, int v) {
    if (has(state->uncoloured, v)) return around(state->seen[v], state->classes);
    return first_few(v) & ~state->uncoloured;
}

// Looks for a clique with fewer free colours between them than vertices, or one edge from it.
// Painter can never colour them all, however long she puts it off.
static bool is_overcrowded(const Question *question, const State *state) {
    bool builder_moves = !state->maximiser_moves;
    FOR_EACH (v, state->uncoloured) {
        int free = free_colours(question, state, v);
        if (size(open_neighbours(state, v)) < free - builder_moves) continue;
        Set no_freer = 0;
        FOR_EACH (u, state->uncoloured & ~just(v))
            no_freer |= just_if(is_subset(state->seen[v], state->seen[u]), u);
        Set common = no_freer & state->neighbours[v];
        Set one_edge_short = no_freer & partners(question, state, v);
        int members = 1;
        for (; common && members < free; members++) {
            int u = first(common);
            one_edge_short &= state->neighbours[u];
            one_edge_short |= common & partners(question, state, u);
            common &= state->neighbours[u];
        }
        if (members == free && (common || (one_edge_short && builder_moves))) return true;
    }
    return false;
}

// Whether some vertex sees every colour, or will after Builder's move.
static bool is_stuck(const Question *question, const State *state) {
    FOR_EACH (v, state->uncoloured) {
        int free = free_colours(question, state, v);
        if (free == 0) return true;
        if (free == 1 && !state->maximiser_moves &&
            state->classes[first(~state->seen[v])] & partners(question, state, v))
            return true;
    }
    return false;
}

// With no edge between uncoloured vertices and no bias for Builder, weigh a vertex that sees j
// colours 2^j. Painter colours the heavier uncoloured end of each new edge, which at most doubles
// the other, so the total never grows. If it is below 2^(k-1) on his turn, he never finds a vertex
// that sees k - 1 colours.
static bool potential_is_low(const Question *question, const State *state) {
    enum { FINEST = 40 };  // lighter vertices are rounded up
    if (state->maximiser_moves || question->builder_bias > 1) return false;
    uint64_t weight = 0;
    FOR_EACH (v, state->uncoloured) {
        if (open_neighbours(state, v)) return false;
        weight += 1ULL << (FINEST - min(free_colours(question, state, v), FINEST));
    }
    return weight < 1ULL << (FINEST - 1);
}

// Painter is in time if she can order the vertices so that each has more free colours than Builder
// has moves, and it has neighbours, before it. Any vertex that could be last is put last.
static bool painter_is_in_time(const Question *question, const State *state) {
    int head_start = state->maximiser_moves ? 0 : state->left;
    Set waiting = state->uncoloured;
    for (Set before = 0; waiting != before;) {
        before = waiting;
        FOR_EACH (v, before) {
            int his_moves = head_start + ((int)question->builder_bias * (size(waiting) - 1));
            if (free_colours(question, state, v) > his_moves + size(state->neighbours[v] & waiting))
                waiting &= ~just(v);
        }
    }
    return !waiting;
}

static Verdict simplify(const Question *question, const State *state) {
    if (is_stuck(question, state) || is_overcrowded(question, state)) return LOSS;
    return potential_is_low(question, state) || painter_is_in_time(question, state) ? WIN : OPEN;
}

static Set passes_at(const Question *question, const State *state, int v) {
    return partners(question, state, v) & useless(state, v) & state->sides[v].other;
}

static Goal identify(const Question *question, const State *state, Key key) {
    enum { COLOURED, UNCOLOURED, NO_VERTEX };
    uint16_t labels[MAX_POINTS];
    Set links[MAX_POINTS], family[MAX_FAMILY];
    Set vertices = state->bipartite ? first_few((int)question->vertices) : state->uncoloured;
    int marker = (int)question->vertices;
    labels[marker] = NO_VERTEX;
    links[marker] = 0;
    FOR_EACH (v, vertices) {
        labels[v] = has(state->uncoloured, v) ? UNCOLOURED : COLOURED;
        links[v] = only_if(has(state->uncoloured, v), open_neighbours(state, v));
    }
    int count = 0, unused = 0, passes = 0;
    for (int c = 0; c < question->colours; c++) {
        Set seeing = around(state->classes[c], state->neighbours) & state->uncoloured;
        family[count++] = (state->classes[c] & vertices) | seeing | just(marker);
        unused += !state->classes[c];
    }
    FOR_EACH (v, only_if(state->bipartite, vertices)) {
        Sides sides = state->sides[v];
        passes += size(passes_at(question, state, v));
        if (!sides.other || first(sides.own) != v) continue;
        family[count++] = sides.own;
        if (v < first(sides.other)) family[count++] = sides.own | sides.other;
    }
    // More passes than this can never be used.
    passes = min(passes, (int)question->builder_bias * size(state->uncoloured));
    key = extended(key, packed(state->maximiser_moves, state->bipartite, state->promised, unused));
    key = extended(
        key, packed(passes, state->left, (int)question->builder_bias, (int)question->painter_bias));
    Structure structure = {vertices | just(marker), labels, links, family, count};
    return (Goal){.key = extended_by_structure(key, &structure)};
}

static bool are_twins(const State *state, int u, int v) {
    if (state->seen[u] != state->seen[v] || open_neighbours(state, u) != open_neighbours(state, v))
        return false;
    bool isolated = !(state->neighbours[u] | state->neighbours[v]);
    return !state->bipartite || state->sides[u].own == state->sides[v].own || isolated;
}

// The uncoloured vertices, with only so many `copies` of any that are interchangeable.
static Set distinct(const State *state, int copies) {
    Set kept = 0;
    FOR_EACH (v, state->uncoloured) {
        int twins = 0;
        FOR_EACH (u, kept) twins += are_twins(state, u, v);
        kept |= just_if(twins < copies, v);
    }
    return kept;
}

// How much it worries Painter that a vertex sees these colours. It only orders moves.
static float worry(Set seen) { return (float)(1 << min(2 * size(seen), 12)); }

// The uncoloured vertices that touch every edge between uncoloured vertices.
static Set covers(const State *state) {
    Set found = state->uncoloured;
    FOR_EACH (v, state->uncoloured) {
        Set near = open_neighbours(state, v);
        if (near) found &= just(v) | only_if(!has_several(near), near);
    }
    return found;
}

// Highest for the moves that leave little: few edges, few colours seen, no two that see the same.
static float merit_of_colouring(const State *state, int v, int colour) {
    const Set *seen = state->seen;
    float merit = (8 * worry(seen[v])) - (state->classes[colour] ? 0.0F : 1.0F);
    FOR_EACH (u, open_neighbours(state, v)) {
        Set after = seen[u] | just(colour);
        merit += 32 * (worry(seen[u]) + worry(seen[v]));
        merit -= 4 * (worry(after) - worry(seen[u]));
        FOR_EACH (w, only_if(after != seen[u], state->uncoloured & ~pair(u, v)))
            if (seen[w] == after) merit -= 2 * worry(after);
    }
    return merit;
}

static void list_colourings(const Question *question, const State *state, Moves *moves) {
    Set used = 0, all = first_few((int)question->colours);
    FOR_EACH (c, all) used |= just_if(state->classes[c], c);
    Set colours = used | only_first(all & ~used);  // unused colours are interchangeable
    FOR_EACH (v, distinct(state, 1) & (state->promised ? covers(state) : EVERYTHING))
        FOR_EACH (c, colours & ~state->seen[v])
            offer(moves, move_at(v, c), merit_of_colouring(state, v, c));
    if (state->bipartite)
        offer(moves, (Move){.kind = RELAX}, BEFORE_ALL);
    else if (question->builder_bias == 1 && !state->promised && covers(state))
        offer(moves, (Move){.kind = PROMISE}, BEFORE_ALL);
}

// One coloured vertex of each colour (and of each side, if that matters).
static Set coloured_samples(const Question *question, const State *state) {
    Set samples = 0;
    for (int c = 0; c < question->colours; c++) {
        for (Set left = state->classes[c]; left;) {
            samples |= only_first(left);
            left &= only_if(state->bipartite, ~state->sides[first(left)].own);
        }
    }
    return samples;
}

static float merit_of_edge(const Question *question, const State *state, int v, int u) {
    const Set *seen = state->seen;
    if (!has(state->uncoloured, u))
        return worry(seen[v]) * (free_colours(question, state, v) <= state->left ? 0x1p30F : 1);
    // Painter can colour only one end, and the other sees a new colour.
    if (seen[u] == seen[v]) return worry(seen[v]) * 0x1p12F;
    return worry(seen[v]) + (2 * worry(seen[u] & seen[v])) + worry(seen[u]);
}

// In the bipartite game: one pass, and the spare edges that tie two components together.
static void list_spare_edges(const Question *question, const State *state, Set active, Set coloured,
                             Moves *moves) {
    bool passed = false;
    for (int v = 0; v < question->vertices; v++) {
        Set spare = partners(question, state, v) & useless(state, v);
        Set inside = spare & state->sides[v].other;
        if (inside && !passed) {
            passed = true;
            offer(moves, move_at(v, first(inside)), 0);
        }
        FOR_EACH (u, only_if(has(active | coloured, v), spare & coloured & ~inside))
            offer(moves, move_at(v, u), 0);
    }
}

static void list_edges(const Question *question, const State *state, Moves *moves) {
    Set active = distinct(state, 2), coloured = coloured_samples(question, state);
    FOR_EACH (v, active) {
        Set ends = (active & ~first_few(v)) | coloured;
        FOR_EACH (u, ends & partners(question, state, v) & ~useless(state, v))
            offer(moves, move_at(v, u), merit_of_edge(question, state, v, u));
    }
    if (state->bipartite) list_spare_edges(question, state, active, coloured, moves);
    if (!moves->count) offer(moves, (Move){.kind = PASS}, 0);
}

static void list_moves(const Question *question, const State *state, Moves *moves) {
    (state->maximiser_moves ? list_colourings : list_edges)(question, state, moves);
}

static void paint(State *state, int v, int colour) {
    state->classes[colour] |= just(v);
    state->uncoloured &= ~just(v);
    FOR_EACH (u, state->neighbours[v]) state->seen[u] |= just(colour);
}

static void build(const Question *question, State *state, int u, int v) {
    state->neighbours[u] |= just(v);
    state->neighbours[v] |= just(u);
    state->seen[u] |= colour_of(question, state, v);
    state->seen[v] |= colour_of(question, state, u);
    if (state->bipartite) join_sides(state, u, v);
}

static void play(const Question *question, const State *before, Move move, State *state) {
    __builtin_memcpy(state, before, offsetof(State, classes));
    for (int c = 0; c < question->colours; c++) state->classes[c] = before->classes[c];
    for (int v = 0; v < question->vertices; v++) {
        state->neighbours[v] = before->neighbours[v];
        state->seen[v] = before->seen[v];
        state->sides[v] = before->sides[v];
    }
    state->bipartite &= move.kind != RELAX;
    state->promised |= move.kind == PROMISE;
    if (move.kind == RELAX || move.kind == PROMISE) return;
    if (state->maximiser_moves)
        paint(state, move.point, move.other);
    else if (move.kind != PASS)
        build(question, state, move.point, move.other);
    if (--state->left == 0 || move.kind == PASS) {
        state->maximiser_moves = !state->maximiser_moves;
        state->left =
            (int)(state->maximiser_moves ? question->painter_bias : question->builder_bias);
    }
}

#include "../solver/kernel/search.h"
