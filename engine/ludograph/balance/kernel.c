// Edge-balance: can the mover make sure of `need` more points?
//
// A state is written from the mover's side, so that both players share the table. Its points are
// halves: a vertex is worth 2 to the player with more of its edges, and costs the other 2. One more
// edge never harms its owner, so nobody would pass.
//
// A vertex is *simple* when each of its free edges is worth a fixed amount there, whoever gets the
// others. It is then removed, and that amount stays behind as the edge's *weight*. So a free edge
// either joins two remaining vertices, or is a *stub* at one of them with a weight of 0, 1 or 2, or
// is *loose*, with a weight of up to 4.
//
// Two stubs of one weight at one vertex are interchangeable, and so are two loose edges of one
// weight. They are shared out: either player can make sure of one by answering the other, at no
// cost in tempo. So there is at most one of each.
#include "../solver/kernel/kernel.h"

#define KERNEL balance

// clang-format off
SHARED_STRUCT(Question,
    Number vertices;
    Number need;                    // of Blue, in whole points
    Number blue_moves;
    Number leads[MAX_POINTS];       // blue edges less red ones
    Set neighbours[MAX_POINTS];     // along free edges
);
// clang-format on

enum { VERTEX_WORTH = 2, STUB_WEIGHTS = 3 };

typedef struct {
    bool maximiser_moves;  // Blue
    int need;
    Set vertices;
    Set changed;               // the vertices that may have become simple
    Set stubs[STUB_WEIGHTS];   // the vertices with a stub of each weight
    Set loose;                 // weights
    int8_t leads[MAX_POINTS];  // the mover's edges less the other's
    Set neighbours[MAX_POINTS];
} State;

enum { STUB = 1, LOOSE };

// The mover reaches `need` exactly when the other player falls short of the result.
static int need_of_other(int need) { return 1 - need; }

static void set_up(const Question *question, State *state) {
    int need = VERTEX_WORTH * (int)question->need, side = question->blue_moves ? 1 : -1;
    *state = (State){
        .maximiser_moves = question->blue_moves,
        .need = question->blue_moves ? need : need_of_other(need),
        .vertices = first_few((int)question->vertices),
        .changed = first_few((int)question->vertices),
    };
    FOR_EACH (v, state->vertices) {
        // No vertex has enough free edges to undo a greater lead.
        int lead = max(-MAX_POINTS, min((int)question->leads[v], MAX_POINTS));
        state->leads[v] = (int8_t)(side * lead);
        state->neighbours[v] = question->neighbours[v];
    }
}

// The weights of the stubs at a vertex.
static Set stubs_at(const State *state, int v) {
    Set weights = 0;
    for (int w = 0; w < STUB_WEIGHTS; w++) weights |= just_if(has(state->stubs[w], v), w);
    return weights;
}

static int free_edges(const State *state, int v) {
    return size(state->neighbours[v]) + size(stubs_at(state, v));
}

static void remove_vertex(State *state, int v, int weight) {
    Set others = state->neighbours[v];
    state->vertices &= ~just(v);
    state->loose ^= stubs_at(state, v) << weight;
    for (int w = 0; w < STUB_WEIGHTS; w++) state->stubs[w] &= ~just(v);
    state->stubs[weight] ^= others;
    state->changed |= others;
    FOR_EACH (u, others) state->neighbours[u] &= ~just(v);
}

static void remove_simple_vertices(State *state) {
    while (state->changed) {
        int v = first(state->changed), lead = state->leads[v], free = free_edges(state, v);
        state->changed = without_first(state->changed);
        if (free == 0 || magnitude(lead) > free) {  // its owner is certain
            state->need -= VERTEX_WORTH * sign(lead);
            remove_vertex(state, v, 0);
        } else if (lead == 0 && free <= 2) {  // one edge decides it, or each of two is half of it
            remove_vertex(state, v, VERTEX_WORTH / free);
        } else if (free == 1) {  // it is the leader's, or a tie: half of it is certain
            state->need -= lead;
            remove_vertex(state, v, 1);
        }
    }
    state->loose &= ~just(0);
}

// What the mover gains from the loose edges if both players take the heaviest.
static int worth_of_loose(Set loose) {
    int worth = 0;
    FOR_EACH (weight, loose) worth = weight - worth;
    return worth;
}

// The most that either player can gain: the other can always take every second loose edge.
static int stakes(const State *state) {
    return (VERTEX_WORTH * size(state->vertices)) + size(state->stubs[1]) +
           (2 * size(state->stubs[2])) + worth_of_loose(state->loose);
}

static Verdict simplify(const Question *, State *state) {
    remove_simple_vertices(state);
    if (!state->vertices)
        return verdict_if(state->maximiser_moves, worth_of_loose(state->loose) >= state->need);
    int most = stakes(state);
    if (magnitude(state->need) > most) return verdict_if(state->maximiser_moves, state->need < 0);
    // Every gain has the parity of the weights' sum, so the need is rounded up to that.
    state->need += (state->need + most) & 1;
    if (state->need > 0) return OPEN;
    // A mover who trails at no vertex gains at least 0, or could steal the other's strategy.
    FOR_EACH (v, state->vertices)
        if (state->leads[v] < 0) return OPEN;
    return verdict_if(state->maximiser_moves, true);
}

static Goal identify(const Question *, const State *state, Key key) {
    uint16_t labels[MAX_POINTS];
    FOR_EACH (v, state->vertices)
        labels[v] = (uint16_t)((Set)(uint8_t)state->leads[v] << STUB_WEIGHTS | stubs_at(state, v));
    // A goal's need has only eight bits. The rest of it, nearly always the same, goes in the key.
    int8_t need = (int8_t)state->need;
    key = extended(key, packed((int)state->loose, state->need - need, 0, 0));
    Structure structure = {state->vertices, labels, state->neighbours, NULL, 0};
    return (Goal){extended_by_structure(key, &structure), need};
}

// The most that one edge can be worth at a vertex: it turns a loss into a win only where there can
// be no tie.
static int greatest_sway(int free, int lead) { return 1 + ((free + lead) & 1); }

// What one edge is worth at a vertex on average, if the others fall at random.
static float mean_sway(int free, int lead) {
    int others = free - 1, ways = 1, total = 0;
    for (int mine = 0; mine <= others; mine++) {
        total += ways * max(0, 2 - magnitude(lead + mine - (others - mine)));
        ways = ways * (others - mine) / (mine + 1);
    }
    return (float)total / power(2, others);
}

// What a move gains by having an end at such a vertex. It only orders moves, and the factors were
// fitted to give the fewest nodes: it pays to favour the vertices that cannot end in a tie, and
// those where the mover trails.
static float appeal(int free, int lead) {
    enum { MOST = 15 };
    static const float NO_TIE = 2.5F, BY_LEAD[] = {3.4F, 2.5F, 1, 0.6F, 0.85F};
    static float known[MOST + 1][(2 * MOST) + 1];
    free = min(free, MOST);
    lead = max(-free, min(lead, free));
    float *value = &known[free][MOST + lead];
    if (*value == 0) {
        *value = mean_sway(free, lead) * BY_LEAD[2 + max(-2, min(lead, 2))];
        if (greatest_sway(free, lead) == 2) *value *= NO_TIE;
    }
    return *value;
}

// The appeal of each unit of weight.
static const float LOOSE_APPEAL = 1.7F, STUB_APPEAL = 1.4F;

// If edge e is surely worth as much as f can be, an end that they share apart, then swapping the
// two in any strategy can only help the player who takes e. So f need not be tried. Only a weight
// is sure.
static void list_moves(const Question *, const State *state, Moves *moves) {
    int heaviest_stub = state->stubs[2] ? 2 : state->stubs[1] != 0;
    int heaviest = max(heaviest_stub, last(state->loose | just(0)));
    if (heaviest > heaviest_stub)
        offer(moves, (Move){LOOSE, 0, (uint8_t)heaviest}, LOOSE_APPEAL * (float)heaviest);
    float appeals[MAX_POINTS];
    int sway[MAX_POINTS], stub[MAX_POINTS];
    FOR_EACH (v, state->vertices) {
        int free = free_edges(state, v);
        appeals[v] = appeal(free, state->leads[v]);
        sway[v] = greatest_sway(free, state->leads[v]);
        stub[v] = last(stubs_at(state, v) | just(0));
        // Any edge at a vertex is as good as a stub of no weight there.
        if (stub[v] && sway[v] + stub[v] > heaviest)
            offer(moves, (Move){STUB, (uint8_t)v, (uint8_t)stub[v]},
                  appeals[v] + (STUB_APPEAL * (float)stub[v]));
        FOR_EACH (u, state->neighbours[v] & first_few(v))
            if (sway[u] > stub[v] && sway[v] > stub[u] && sway[u] + sway[v] > heaviest)
                offer(moves, move_at(u, v), appeals[u] + appeals[v]);
    }
}

static void play(const Question *, const State *before, Move move, State *state) {
    int u = move.point, v = move.other, weight = move.kind ? move.other : 0;
    __builtin_memcpy(state, before, offsetof(State, neighbours));
    FOR_EACH (w, before->vertices) state->neighbours[w] = before->neighbours[w];
    if (move.kind == LOOSE) {
        state->loose &= ~just(weight);
    } else if (move.kind == STUB) {
        state->stubs[weight] &= ~just(u);
        state->changed = just(u);
    } else {
        state->neighbours[u] &= ~just(v);
        state->neighbours[v] &= ~just(u);
        state->changed = pair(u, v);
    }
    state->maximiser_moves = !before->maximiser_moves;
    state->need = need_of_other(before->need - weight);
    for (int w = 0; w < MAX_POINTS; w++) state->leads[w] = (int8_t)-state->leads[w];
    FOR_EACH (end, state->changed) state->leads[end]--;
}

#include "../solver/kernel/search.h"
