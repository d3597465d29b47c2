// Total domination as a Maker-Breaker game on the neighbourhoods that Dominator has not yet hit.
//
// A state is the turn, the claims left in it, and the threats: the free vertices of each such
// neighbourhood. Staller wins by emptying a threat, and Dominator by hitting them all. Owning one
// more vertex never harms either player, so a vertex in no threat is dropped, and nobody would
// pass.
#include "../solver/kernel/kernel.h"

#include "pairing.h"
#include "threats.h"

#define KERNEL domination

// clang-format off
SHARED_STRUCT(Question,
    Number staller_bias;
    Number dominator_bias;
    Number dominator_moves;
    Number left;                // the claims left in this turn
    Number count;
    Set threats[MAX_POINTS];
);
// clang-format on

typedef struct {
    bool maximiser_moves;  // Dominator
    int left;
    bool may_nest;  // whether one threat may have come to hold another
    Threats threats;
    Incidence incidence;  // `simplify` works this out
} State;

// Confines the game to the component of a vertex.
enum { CONFINE = 1 };

static void set_up(const Question *question, State *state) {
    state->maximiser_moves = question->dominator_moves;
    state->left = (int)question->left;
    state->may_nest = true;
    state->threats.count = (int)question->count;
    for (int i = 0; i < question->count; i++) state->threats.sets[i] = question->threats[i];
}

static void claim(const Question *question, State *state, int v) {
    (state->maximiser_moves ? hit : shrink)(&state->threats, just(v));
    state->may_nest |= !state->maximiser_moves;
    if (--state->left == 0) {
        state->maximiser_moves = !state->maximiser_moves;
        state->left =
            (int)(state->maximiser_moves ? question->dominator_bias : question->staller_bias);
    }
}

// Whoever hits a threat hits its supersets, and Staller empties it no later than them.
static void drop_supersets(Threats *threats) {
    for (int i = 0; i < threats->count;) {
        int subsets = 0;
        for (int j = 0; j < threats->count; j++)
            subsets += is_subset(threats->sets[j], threats->sets[i]);
        if (subsets > 1)
            threats->sets[i] = threats->sets[--threats->count];
        else
            i++;
    }
}

// Whether two threats of two vertices meet. Staller takes that vertex, and Dominator can stop one.
static bool has_fork(const Threats *threats) {
    Set once = 0, twice = 0;
    for (int i = 0; i < threats->count; i++) {
        Set short_one = only_if(size(threats->sets[i]) == 2, threats->sets[i]);
        twice |= once & short_one;
        once |= short_one;
    }
    return twice;
}

// Twins are two vertices in the same threats. Dominator answers one with the other, which hits
// those threats at no cost in tempo, and having fewer threats cannot hurt him. So they go.
static bool settle_twins(State *state) {
    const Incidence *incidence = &state->incidence;
    Set twins = 0;
    FOR_EACH (u, incidence->vertices)
        FOR_EACH (v, incidence->followers[u]) twins |= just_if(has(incidence->followers[v], u), u);
    hit(&state->threats, twins);
    return twins;
}

// If a threat {u, v} alone holds u, Staller can take v and force u. If Dominator wins what is left,
// he also wins before it, by pairing u with v and treating v as hers. So she loses nothing by
// playing it at once.
static bool force_pendant(State *state) {
    FOR_EACH (u, state->incidence.vertices) {
        Set holders = state->incidence.holders[u], threat = state->threats.sets[first(holders)];
        if (has_several(holders) || size(threat) != 2) continue;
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

// Beck's form of the Erdős-Selfridge bound, for biases a (Staller) and b (Dominator).
//
// Weigh a threat of s vertices (1 + b)^(-s/a). At the start of his turn Dominator wins if the total
// is below 1, by always taking the heaviest vertex. Each claim that Staller makes first multiplies
// it by at most (1 + b)^(1/a). The margin covers rounding.
static bool potential_is_low(const Question *question, const State *state) {
    if (state->maximiser_moves && state->left < question->dominator_bias) return false;
    double ratio = inverse_root(1 + (int)question->dominator_bias, (int)question->staller_bias);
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
        if (smallest <= (state->maximiser_moves ? 0 : state->left)) return LOSS;
        if (singles) {
            // Dominator must take it during this turn, and the order of his claims is immaterial.
            claim(question, state, first(singles));
            continue;
        }
        if (state->may_nest) drop_supersets(threats);
        state->may_nest = false;
        bool he_can_answer = question->staller_bias == 1;
        bool she_can_force =
            he_can_answer && question->dominator_bias == 1 && !state->maximiser_moves;
        if (she_can_force && has_fork(threats)) return LOSS;
        if (potential_is_low(question, state)) return WIN;
        find_incidence(threats, &state->incidence);
        if (!(he_can_answer && settle_twins(state)) && !(she_can_force && force_pendant(state)))
            return OPEN;
    }
    return WIN;
}

static Goal identify(const Question *question, const State *state, Key key) {
    key = extended(key, packed(state->maximiser_moves, state->left, (int)question->staller_bias,
                               (int)question->dominator_bias));
    // Isomorphic positions are common while few threats have been hit. Later in a search, finding
    // them costs more than it saves.
    enum { HIT_EARLY = 8 };
    if (question->count - state->threats.count > HIT_EARLY)
        return (Goal){.key = extended_by_family(key, state->threats.sets, state->threats.count)};
    Structure structure = {state->incidence.vertices, NULL, NULL, state->threats.sets,
                           state->threats.count};
    return (Goal){.key = extended_by_structure(key, &structure)};
}

static Set component_of(const Threats *threats, int v) {
    Set component = just(v);
    for (Set before = 0; component != before;) {
        before = component;
        for (int i = 0; i < threats->count; i++)
            component |= only_if(threats->sets[i] & component, threats->sets[i]);
    }
    return component;
}

// With a bias of 1, Staller moving first wins if and only if she wins some component. Otherwise
// Dominator always answers in the component where she has just played.
static bool list_components(const State *state, Moves *moves) {
    for (Set left = state->incidence.vertices; left;) {
        Set component = component_of(&state->threats, first(left));
        if (component == state->incidence.vertices) return false;
        offer(moves, (Move){CONFINE, (uint8_t)first(left), 0}, (float)-size(component));
        left &= ~component;
    }
    return true;
}

// Leaves out a vertex u if some other v lies in all its threats. Swapping u and v in a winning
// strategy that starts with u gives one that starts with v, for either player. Of twins, one is
// kept.
static Set undominated(const Incidence *incidence) {
    Set kept = incidence->vertices;
    FOR_EACH (u, kept) kept &= ~just_if(incidence->followers[u] & kept, u);
    return kept;
}

// For each vertex, the total weight of its threats, where a threat of s vertices weighs `ratio`^s.
// This only orders moves, and the ratios were fitted to give the fewest nodes.
static const float DOMINATOR_RATIO = 0.65F, STALLER_RATIO = 0.5F;

static void weigh(const State *state, float ratio, float *weights) {
    FOR_EACH (v, state->incidence.vertices) weights[v] = 0;
    for (int i = 0; i < state->threats.count; i++) {
        float weight = power(ratio, size(state->threats.sets[i]));
        FOR_EACH (v, state->threats.sets[i]) weights[v] += weight;
    }
}

static int heaviest(Set vertices, const float *weights) {
    int best = first(vertices);
    FOR_EACH (v, vertices) best = weights[v] >= weights[best] ? v : best;
    return best;
}

// Staller's moves, less those that lose to a pairing, or to one reply and then a pairing. Such a
// reply answers every move at a vertex which its pairing can do without.
static Set unanswered(const State *state, Set moves) {
    const Threats *threats = &state->threats;
    const Set *holders = state->incidence.holders;
    Set all = first_few(threats->count), vertices = state->incidence.vertices, good_replies = 0;
    SharedPairs shared;
    Matching matching;
    find_shared_pairs(&state->incidence, &shared);
    if (pair_up(threats, &shared, all, vertices, 0, &matching)) return 0;
    float weights[MAX_POINTS];
    weigh(state, DOMINATOR_RATIO, weights);
    // If none of the likeliest replies leaves a pairing, the rest are not worth trying.
    int patience = 6;
    for (Set replies = moves; replies && moves && (good_replies || patience--);) {
        int reply = heaviest(replies, weights);
        replies &= ~just(reply);
        if (pair_up(threats, &shared, all & ~holders[reply], vertices & ~just(reply), 1,
                    &matching)) {
            moves &= ~dispensable(&matching);
            good_replies |= just(reply);
        }
    }
    // A move may be left only because it lies in a shared pair, which another pairing could avoid.
    FOR_EACH (move, moves) {
        FOR_EACH (reply, good_replies & ~just(move)) {
            Set rest = vertices & ~pair(move, reply);
            if (!pair_up(threats, &shared, all & ~holders[reply], rest, 0, &matching)) continue;
            moves &= ~just(move);
            break;
        }
    }
    return moves;
}

static void list_moves(const Question *question, const State *state, Moves *moves) {
    Set candidates = undominated(&state->incidence);
    if (!state->maximiser_moves && question->staller_bias == 1) {
        candidates = unanswered(state, candidates);
        if (!candidates || list_components(state, moves)) return;
    }
    float weights[MAX_POINTS];
    weigh(state, state->maximiser_moves ? DOMINATOR_RATIO : STALLER_RATIO, weights);
    FOR_EACH (v, candidates) {
        // Dominator prefers to keep the shared pairs for a pairing.
        int shared = state->maximiser_moves ? size(state->incidence.sharers[v]) : 0;
        offer(moves, move_at(v, 0), weights[v] / (1 + (0.06F * (float)shared)));
    }
}

static void play(const Question *question, const State *before, Move move, State *state) {
    state->maximiser_moves = before->maximiser_moves;
    state->left = before->left;
    state->may_nest = false;
    state->threats.count = before->threats.count;
    for (int i = 0; i < before->threats.count; i++)
        state->threats.sets[i] = before->threats.sets[i];
    if (move.kind == CONFINE)
        hit(&state->threats, ~component_of(&state->threats, move.point));
    else
        claim(question, state, move.point);
}

#include "../solver/kernel/search.h"
