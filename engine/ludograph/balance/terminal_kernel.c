// The terminal game: can Blue make sure of a score of at least `need`?
//
// One more edge gives its owner more paths and more vertices, and the other player fewer of both.
// So the score lies between those of the two endings in which one player gets every free edge.
#include "../solver/kernel/kernel.h"

#define KERNEL terminal

// clang-format off
SHARED_STRUCT(Question,
    Number vertices;            // the terminals are the first two
    Number edges;
    Number need;
    Number blue_moves;
    Set blues;
    Set reds;
    Set ends[MAX_POINTS];       // of each edge
    Set stars[MAX_POINTS];      // the edges at each vertex
);
// clang-format on

enum { SOURCE, SINK };

typedef struct {
    bool maximiser_moves;  // Blue
    Set blues, reds;
} State;

static void set_up(const Question *question, State *state) {
    *state = (State){question->blue_moves, question->blues, question->reds};
}

static Set free_edges(const Question *question, const State *state) {
    return first_few((int)question->edges) & ~(state->blues | state->reds);
}

// Each vertex's neighbours along these edges.
static void link_up(const Question *question, Set edges, Set *neighbours) {
    for (int v = 0; v < question->vertices; v++)
        neighbours[v] = around(question->stars[v] & edges, question->ends) & ~just(v);
}

// Whether the owner of exactly these edges has a path with more of their vertices than not.
static bool has_good_path(const Question *question, Set mine) {
    Set neighbours[MAX_POINTS], ours = 0, theirs = 0;
    link_up(question, mine, neighbours);
    for (int v = 0; v < question->vertices; v++) {
        int lead = (2 * size(question->stars[v] & mine)) - size(question->stars[v]);
        ours |= just_if(lead > 0, v);
        theirs |= just_if(lead < 0, v);
    }
    struct {
        Set visited, choices;
    } path[MAX_POINTS], *end = path;
    end->visited = just(SOURCE);
    end->choices = neighbours[SOURCE];
    while (end->choices || end > path) {
        if (!end->choices) {
            end--;
            continue;
        }
        int v = first(end->choices & ours ? end->choices & ours : end->choices);
        end->choices &= ~just(v);
        Set visited = end->visited | just(v), counted = visited | just(SINK);
        int margin = size(counted & ours) - size(counted & theirs);
        if (v == SINK) {
            if (margin > 0) return true;
            continue;
        }
        // Go on only if the sink can be reached, and all that is still in reach would be enough.
        Set ahead = reach(just(v), ~visited, neighbours);
        if (has(ahead, SINK) && margin + size(ahead & ours & ~counted) > 0) {
            end++;
            end->visited = visited;
            end->choices = neighbours[v] & ~visited;
        }
    }
    return false;
}

static int score(const Question *question, Set blues, Set reds) {
    return has_good_path(question, blues) - has_good_path(question, reds);
}

static Verdict simplify(const Question *question, const State *state) {
    // Blue, moving before Red has an edge, at least draws, or could steal Red's strategy.
    if (state->maximiser_moves && !state->reds && question->need <= 0) return WIN;
    Set free = free_edges(question, state);
    if (score(question, state->blues, state->reds | free) >= question->need) return WIN;
    if (score(question, state->blues | free, state->reds) < question->need) return LOSS;
    return OPEN;
}

// The points are the edges. The terminals' stars come twice, which marks them out.
static Goal identify(const Question *question, const State *state, Key key) {
    uint16_t owners[MAX_POINTS];
    Set stars[MAX_POINTS + 2] = {question->stars[SOURCE], question->stars[SINK]};
    int count = 2;
    for (int v = 0; v < question->vertices; v++) stars[count++] = question->stars[v];
    for (int e = 0; e < question->edges; e++)
        owners[e] = (uint16_t)(has(state->blues, e) + (2 * has(state->reds, e)));
    key = extended(key, packed(state->maximiser_moves, (int)question->need, 0, 0));
    Structure structure = {first_few((int)question->edges), owners, NULL, stars, count};
    return (Goal){.key = extended_by_structure(key, &structure)};
}

static Set reached_from_terminals(const Question *question, Set edges) {
    Set neighbours[MAX_POINTS];
    link_up(question, edges, neighbours);
    return reach(pair(SOURCE, SINK), EVERYTHING, neighbours);
}

// First the edges at the terminals, at what they already reach, and at close contests.
static void list_moves(const Question *question, const State *state, Moves *moves) {
    Set by_blue = reached_from_terminals(question, state->blues);
    Set by_red = reached_from_terminals(question, state->reds);
    FOR_EACH (e, free_edges(question, state)) {
        int heat = 8 * (question->ends[e] == pair(SOURCE, SINK));
        FOR_EACH (v, question->ends[e]) {
            Set star = question->stars[v];
            heat += (4 * (v <= SINK)) + (2 * has(by_blue, v)) + (2 * has(by_red, v));
            heat -= magnitude(size(star & state->blues) - size(star & state->reds));
        }
        offer(moves, move_at(e, 0), (float)heat);
    }
}

static void play(const Question *, const State *before, Move move, State *state) {
    *state = *before;
    *(state->maximiser_moves ? &state->blues : &state->reds) |= just(move.point);
    state->maximiser_moves = !state->maximiser_moves;
}

#include "../solver/kernel/search.h"
