// Any Maker-Breaker game. In the domination games, Staller is Maker and Dominator is Breaker.
//
// A state is the turn, the claims left in it, and the threats: the free cells of each winning set
// that Breaker has not yet hit. Maker wins by emptying a threat, and Breaker by hitting them all.
// Owning one more cell never harms either player, so a cell in no threat is dropped, and nobody
// would pass. Only Maker's wins have zones: she wins with the threats that lie inside one.
#include "../solver/kernel/kernel.h"

#include "../solver/kernel/zones.h"
#include "pairing.h"
#include "pairing_walk.h"
#include "threats.h"

#ifdef WIDE_SETS
#define KERNEL wide_maker_breaker
#else
#define KERNEL maker_breaker
#endif

// clang-format off
SHARED_STRUCT(Question,
    Number maker_bias;
    Number breaker_bias;
    Number breaker_moves;
    Number left;                // the claims left in this turn
    Number patience;            // for `walk_to_pairing`, at the start
    Number budget;              // if not 0, Maker must win within it: see `offer_within_budget`
    Number count;
    SHARED_SET threats[MAX_THREATS];
);
// clang-format on

typedef struct {
    bool maximiser_moves;  // Breaker
    int left;
    int patience;
    int budget;
    Set sequels;    // where a forcing move may be, on a budget
    bool may_nest;  // whether one threat may have come to hold another
    Proof proof;
    Threats threats;
} State;

#define STATE_BYTES(state)                                                                         \
    (offsetof(State, threats.sets) + ((size_t)(state)->threats.count * sizeof(Set)))

// Of the state in hand. `simplify` leaves it for `identify` and `list_moves`.
static Incidence incidence;

// The kinds of move, after the usual one. `other` is what a move takes from the budget.
enum {
    CONFINE = 1,  // the game to the component of a cell
    PASS,         // by Breaker, for the rest of his turn
    FORCE,        // a usual move that starts or continues a sequence of forcing ones
};

enum { UNLIMITED = INT8_MAX, LEAST_PATIENCE = 2000 };

static void set_up(const Question *question, State *state) {
    state->maximiser_moves = question->breaker_moves;
    state->left = (int)question->left;
    state->patience = (int)question->patience;
    state->budget = question->budget ? (int)question->budget : UNLIMITED;
    state->sequels = EVERYTHING;
    state->may_nest = true;
    state->proof = NO_PROOF;
    state->threats.count = (int)question->count;
    for (int i = 0; i < question->count; i++)
        state->threats.sets[i] = received(question->threats[i]);
}

static void end_turn(const Question *question, State *state) {
    state->maximiser_moves = !state->maximiser_moves;
    state->left = (int)(state->maximiser_moves ? question->breaker_bias : question->maker_bias);
}

static void claim(const Question *question, State *state, int v) {
    (state->maximiser_moves ? hit : shrink)(&state->threats, just(v));
    state->may_nest |= !state->maximiser_moves;
    state->proof.taken[LOSS] |= just_if(!state->maximiser_moves, v);
    if (--state->left == 0) end_turn(question, state);
}

// Twins are two cells in the same threats. Breaker answers one with the other, which hits
// those threats at no cost in tempo, and having fewer threats cannot hurt him. So they go.
static bool settle_twins(State *state) {
    Set twins = 0;
    FOR_EACH (u, incidence.cells)
        FOR_EACH (v, incidence.followers[u]) twins |= just_if(has(incidence.followers[v], u), u);
    hit(&state->threats, twins);
    return twins;
}

// If a threat {u, v} alone holds u, Maker can take v and force u. If Breaker wins what is left,
// he also wins before it, by pairing u with v and treating v as hers. So she loses nothing by
// playing it at once.
static bool force_pendant(State *state) {
    FOR_EACH (u, incidence.cells & ~incidence.busy) {
        Set threat = incidence.followers[u] | just(u);
        if (size(threat) != 2) continue;
        state->proof.taken[LOSS] |= threat;
        hit(&state->threats, just(u));
        shrink(&state->threats, threat);
        state->may_nest = true;
        return true;
    }
    return false;
}

// A number no less than x^(-1/n), and hardly more, for x of at least 1. There is no `pow` here.
static double inverse_root(int x, int n) {
    if (n == 1) return 1.0 / x;
    double low = 0, high = 1;
    for (int step = 0; step < 16; step++) {
        double middle = (low + high) / 2, power = x;
        for (int i = 0; i < n; i++) power *= middle;
        *(power < 1 ? &low : &high) = middle;
    }
    return high;
}

// Beck's form of the Erdős-Selfridge bound, for biases a (Maker) and b (Breaker).
//
// Weigh a threat of s cells (1 + b)^(-s/a). At the start of his turn Breaker wins if the total
// is below 1, by always taking the heaviest cell. Each claim that Maker makes first multiplies
// it by at most (1 + b)^(1/a). The margin covers rounding.
static bool potential_is_low(const Question *question, const State *state) {
    if (state->maximiser_moves && state->left < question->breaker_bias) return false;
    double ratio = inverse_root(1 + (int)question->breaker_bias, (int)question->maker_bias);
    double total = 0;
    int head_start = state->maximiser_moves ? 0 : state->left;
    for (int i = 0; i < state->threats.count && total < 1; i++) {
        double weight = 1;
        for (int k = size(state->threats.sets[i]) - head_start; k > 0; k--) weight *= ratio;
        total += weight;
    }
    return total < 1 - 1e-9;
}

static Verdict simplify(const Question *question, State *state) {
    Threats *threats = &state->threats;
    while (threats->count) {
        int smallest = MAX_POINTS;
        Set singles = 0;
        for (int i = 0; i < threats->count; i++) {
            smallest = min(smallest, size(threats->sets[i]));
            singles |= only_if(!has_several(threats->sets[i]), threats->sets[i]);
        }
        if (smallest <= (state->maximiser_moves ? 0 : state->left)) {
            state->proof.zone = threat_of_size(threats, smallest);
            return LOSS;
        }
        if (singles) {
            // Breaker must take it during this turn, and the order of his claims is immaterial.
            claim(question, state, first(singles));
            state->proof.taken[LOSS] |= only_first(singles);
            continue;
        }
        extra_work += threats->count / 32 * (MAX_POINTS / WORD_BITS);
        if (state->may_nest) (are_few(threats) ? drop_supersets : drop_some_supersets)(threats);
        state->may_nest &= !are_few(threats);
        bool he_can_answer = question->maker_bias == 1;
        bool she_can_force =
            he_can_answer && question->breaker_bias == 1 && !state->maximiser_moves;
        state->proof.zone = she_can_force ? fork_in(threats) : 0;
        if (state->proof.zone) return LOSS;
        if (potential_is_low(question, state)) return WIN;
        find_incidence(threats, &incidence);
        if (!(he_can_answer && settle_twins(state)) && !(she_can_force && force_pendant(state)))
            return OPEN;
    }
    return WIN;
}

// The key that ignores names takes sets of one word, so wide ones are renumbered to fit.
static Key extended_by_shape(Key key, const Threats *threats) {
#ifdef WIDE_SETS
    static Word family[MAX_THREATS];
    Word renamed[MAX_POINTS], points = 0;
    FOR_EACH (v, incidence.cells) points |= renamed[v] = points + 1;
    for (int i = 0; i < threats->count; i++) {
        family[i] = 0;
        FOR_EACH (v, threats->sets[i]) family[i] |= renamed[v];
    }
    extra_work += threats->count / 8;
#else
    const Word *family = threats->sets, points = incidence.cells;
#endif
    return extended_by_structure(key, &(Structure){points, NULL, NULL, family, threats->count});
}

static Goal identify(const Question *question, State *state, Key key) {
    const Threats *threats = &state->threats;
    key = extended(key, packed(state->maximiser_moves, state->left, (int)question->maker_bias,
                               (int)question->breaker_bias));
    state->proof.name = extended_by_family(key, threats->sets, threats->count);
    // Isomorphic positions are common while few threats have been hit, or many are left, as in the
    // games on cliques. Later in a search, finding them costs more than it saves.
    enum { FEW = 8 };
    int cells = size(incidence.cells);
    bool early = question->count - threats->count <= FEW || threats->count > cells + FEW;
    bool by_shape = early && state->budget && cells <= WORD_BITS;
    // What Maker wins within a budget, she wins within a greater one.
    int8_t need = (int8_t)(state->maximiser_moves ? state->budget : -state->budget);
    return (Goal){by_shape ? extended_by_shape(key, threats) : state->proof.name, need};
}

// With a bias of 1, Maker moving first wins if and only if she wins some component. Otherwise
// Breaker always answers in the component where she has just played.
static bool list_components(const State *state, Moves *moves) {
    for (Set left = incidence.cells; left;) {
        Set component = component_of(&state->threats, first(left));
        if (component == incidence.cells) return false;
        offer(moves, (Move){CONFINE, (uint8_t)first(left), 0}, (float)-size(component));
        left &= ~component;
    }
    return true;
}

// Leaves out a cell u if some other v lies in all its threats. Swapping u and v in a winning
// strategy that starts with u gives one that starts with v, for either player. Of twins, one is
// kept.
static Set undominated(void) {
    Set kept = incidence.cells;
    FOR_EACH (u, kept) kept &= ~just_if(incidence.followers[u] & kept, u);
    return kept;
}

// For each cell, the total weight of its threats, where a threat of s cells weighs `ratio`^s.
// This only orders moves, and the ratios were fitted to give the fewest nodes.
static const float BREAKER_RATIO = 0.65F, MAKER_RATIO = 0.5F;

static void weigh(const State *state, float ratio, float *weights) {
    FOR_EACH (v, incidence.cells) weights[v] = 0;
    for (int i = 0; i < state->threats.count; i++) {
        float weight = power(ratio, size(state->threats.sets[i]));
        FOR_EACH (v, state->threats.sets[i]) weights[v] += weight;
    }
}

static int heaviest(Set cells, const float *weights) {
    int best = first(cells);
    FOR_EACH (v, cells) best = weights[v] >= weights[best] ? v : best;
    return best;
}

// Maker's moves, less those that lose to a pairing, or to one reply and then a pairing. Such a
// reply answers every move at a cell which its pairing can do without.
static Set unanswered(const State *state, Set moves) {
    const Threats *threats = &state->threats;
    const Set *holders = incidence.holders;
    Set all = first_few(threats->count), cells = incidence.cells, good_replies = 0;
    SharedPairs shared;
    Matching matching;
    find_shared_pairs(&incidence, &shared);
    if (pair_up(threats, &shared, all, cells, 0, &matching)) return 0;
    float weights[MAX_POINTS];
    weigh(state, BREAKER_RATIO, weights);
    // If none of the likeliest replies leaves a pairing, the rest are not worth trying.
    int patience = 6;
    for (Set replies = moves; replies && moves && (good_replies || patience--);) {
        int reply = heaviest(replies, weights);
        replies &= ~just(reply);
        if (pair_up(threats, &shared, all & ~holders[reply], cells & ~just(reply), 1, &matching)) {
            moves &= ~dispensable(&matching);
            good_replies |= just(reply);
        }
    }
    // A move may be left only because it lies in a shared pair, which another pairing could avoid.
    FOR_EACH (move, moves) {
        FOR_EACH (reply, good_replies & ~just(move)) {
            Set rest = cells & ~pair(move, reply);
            if (!pair_up(threats, &shared, all & ~holders[reply], rest, 0, &matching)) continue;
            moves &= ~just(move);
            break;
        }
    }
    return moves;
}

// On a large board, one poor move of Maker's can take for ever to refute while another wins soon.
// So she is also tried on a budget, where her n-th most promising quiet move costs n. A forcing
// move costs all that is left, and can only be followed by others. Her wins are true wins.
static void offer_within_budget(const State *state, Set cells, const float *weights, Moves *moves) {
    Set forcing = 0;
    for (int i = 0; i < state->threats.count; i++)
        forcing |= only_if(size(state->threats.sets[i]) == 2, state->threats.sets[i]);
    FOR_EACH (v, cells & forcing & state->sequels)
        offer(moves, (Move){FORCE, (uint8_t)v, (uint8_t)state->budget}, MAX_THREATS + weights[v]);
    cells &= ~forcing;
    for (int cost = 1; cells && cost <= state->budget; cost++) {
        int v = heaviest(cells, weights);
        offer(moves, move_at(v, cost), weights[v]);
        cells &= ~just(v);
    }
}

static void list_makers_moves(const Question *question, const State *state, Moves *moves) {
    Set candidates = undominated();
    if (question->maker_bias == 1) {
        if (state->budget && are_few(&state->threats)) candidates = unanswered(state, candidates);
        if (!candidates || list_components(state, moves)) return;
    }
    float weights[MAX_POINTS];
    weigh(state, MAKER_RATIO, weights);
    if (state->budget < UNLIMITED)
        offer_within_budget(state, candidates, weights, moves);
    else
        FOR_EACH (v, candidates) offer(moves, move_at(v, 0), weights[v]);
}

static void list_breakers_moves(const State *state, Moves *moves) {
    // What beats a pass tends to have a small zone, which rules out most of his moves. A pass takes
    // a frame and no cell, so the workspace would not hold as many of the very largest.
    if (state->budget < UNLIMITED && state->threats.count <= (MAX_THREATS / 2) + MAX_POINTS)
        offer(moves, (Move){.kind = PASS}, BEFORE_ALL);
    float weights[MAX_POINTS];
    weigh(state, BREAKER_RATIO, weights);
    // He prefers to keep the shared pairs for a pairing.
    FOR_EACH (v, undominated())
        offer(moves, move_at(v, 0), weights[v] / (1 + (0.06F * (float)size(incidence.sharers[v]))));
}

static void list_moves(const Question *question, const State *state, Moves *moves) {
    if (state->patience && question->maker_bias == 1 && are_few(&state->threats) &&
        walk_to_pairing(&state->threats, &incidence, state->maximiser_moves, state->patience))
        moves->needless = state->maximiser_moves;
    else if (state->maximiser_moves)
        list_breakers_moves(state, moves);
    else
        list_makers_moves(question, state, moves);
}

// Cells that were played since are left out if it is the same turn again, and the win uses no
// threat that they changed: Maker then had that win already.
static Set zone_before(const State *state, const State *next, Verdict winner) {
    if (winner == WIN) return EVERYTHING;
    Set zone = next->proof.zone, played = next->proof.taken[LOSS];
    bool needed =
        !zone || next->maximiser_moves != state->maximiser_moves || next->left != state->left;
    for (int i = 0; i < state->threats.count && !needed; i++) {
        Set threat = state->threats.sets[i], rest = threat & ~played;
        needed = rest && rest != threat && is_subset(rest, zone);
    }
    return zone | only_if(needed, played);
}

static Set answers_to_unlisted(const State *state) {
    return only_if(!state->maximiser_moves, EVERYTHING);
}

static void play(const Question *question, const State *before, Move move, State *state) {
    state->maximiser_moves = before->maximiser_moves;
    state->left = before->left;
    state->may_nest = before->may_nest;
    // Positions multiply with depth, so only the first few moves can afford a long walk.
    state->patience = move.kind == CONFINE ? before->patience : before->patience / 2;
    if (state->patience < LEAST_PATIENCE) state->patience = 0;
    state->budget = before->budget - move.other;
    state->sequels = move.kind == FORCE ? cells_beside(&before->threats, move.point) : EVERYTHING;
    state->proof = NO_PROOF;
    state->threats.count = before->threats.count;
    for (int i = 0; i < before->threats.count; i++)
        state->threats.sets[i] = before->threats.sets[i];
    if (move.kind == CONFINE)
        hit(&state->threats, ~component_of(&state->threats, move.point));
    else if (move.kind == PASS)
        end_turn(question, state);
    else
        claim(question, state, move.point);
}

#include "../solver/kernel/search.h"
