// Shannon's game on vertices, of which Hex is one case: can Short join his two ends?
//
// Short has a network. If the graph is planar with both ends on one face, so has Cut: he parts
// Short's ends just when he joins his own. Owning one more cell never harms either player.
#define WIDE_SETS
#include "../solver/kernel/kernel.h"

#include "../solver/kernel/zones.h"
#include "connections.h"
#include "currents.h"
#include "dead_cells.h"

#define KERNEL switching

// clang-format off
SHARED_STRUCT(Question,
    Number short_bias;
    Number cut_bias;
    Number short_moves;
    Number left;                        // the claims left in this turn
    Number short_group_count;
    Number cut_group_count;             // 0 if Cut has no network
    WideSet short_groups[MAX_GROUPS];
    WideSet cut_groups[MAX_GROUPS];
    WideSet short_near[MAX_POINTS];     // empty for a cell that is not free
    WideSet cut_near[MAX_POINTS];
);
// clang-format on

// A player is known by the verdict that he wants.
enum { CUT = LOSS, SHORT = WIN };

typedef struct {
    bool maximiser_moves;  // Short
    int left;
    Verdict verdict;  // OPEN until a player has joined his ends
    Set free;
    Proof proof;
    Set reversible;              // the moves left out because an answer kills them
    uint8_t answer[MAX_POINTS];  // to each of those
    Network networks[2];
} State;

// For each player and cell, the cells by which he would kill it. `simplify` leaves these for
// `list_moves`.
static Set killers[2][MAX_POINTS];

static int mover_in(const State *state) { return state->maximiser_moves ? SHORT : CUT; }

static int opponent_of(int player) { return SHORT + CUT - player; }

static int bias_of(const Question *question, int player) {
    return (int)(player == SHORT ? question->short_bias : question->cut_bias);
}

// Whether the player gets a move after each one of his opponent's.
static bool can_answer(const Question *question, int player) {
    return bias_of(question, opponent_of(player)) == 1;
}

static bool has_network(const State *state, int player) {
    return state->networks[player].group_count;
}

static void receive(Network *network, Number count, const WideSet *groups, const WideSet *near) {
    network->group_count = (int)count;
    for (int g = 0; g < MAX_GROUPS; g++) network->groups[g] = received(groups[g]);
    for (int v = 0; v < MAX_POINTS; v++) network->near[v] = received(near[v]);
}

static void set_up(const Question *question, State *state) {
    state->maximiser_moves = question->short_moves;
    state->left = (int)question->left;
    state->verdict = OPEN;
    state->proof = NO_PROOF;
    receive(&state->networks[SHORT], question->short_group_count, question->short_groups,
            question->short_near);
    receive(&state->networks[CUT], question->cut_group_count, question->cut_groups,
            question->cut_near);
    state->free = 0;
    for (int v = 0; v < MAX_POINTS; v++) state->free |= state->networks[SHORT].near[v];
}

static void give(State *state, int player, Set cells) {
    state->proof.taken[player] |= cells;
    FOR_EACH (v, cells) {
        state->free &= ~just(v);
        if (has_network(state, player) && take(&state->networks[player], v, state->free))
            state->verdict = (Verdict)player;
    }
}

// A cell is dead if a path must be beside one end before it can come there from the other.
static void drop_remote_cells(State *state) {
    for (int player = SHORT; player >= CUT && state->verdict == OPEN; player--) {
        if (!has_network(state, player)) continue;
        const Network *network = &state->networks[player];
        Set ahead = approach(network, SOURCE, state->free);
        if (!(ahead & network->groups[SINK])) state->verdict = (Verdict)opponent_of(player);
        state->free = ahead & approach(network, SINK, state->free);
    }
}

// Finds the killers of every cell, and drops the cells that are dead already. True if there were
// any.
static bool drop_dead_cells(State *state) {
    Set before = state->free;
    FOR_EACH (v, before) killers[SHORT][v] = killers[CUT][v] = 0;
    for (int player = CUT; player <= SHORT; player++) {
        if (!has_network(state, player)) continue;
        Network *network = &state->networks[player];
        tidy(network, state->free);
        FOR_EACH (v, state->free) {
            Killers found = killers_of(network, v);
            // A dead cell stays dead whoever gets the others, so all can go together.
            state->free &= ~just_if(found.dead, v);
            killers[player][v] |= found.if_joined;
            killers[opponent_of(player)][v] |= found.if_removed;
        }
    }
    return state->free != before;
}

// A player has *captured* two cells if each, once his, kills the other. He answers one with the
// other at no cost in tempo, so he may as well have both.
static bool fill_captured_cells(const Question *question, State *state) {
    Set before = state->free;
    for (int player = CUT; player <= SHORT; player++) {
        if (!can_answer(question, player)) continue;
        FOR_EACH (u, state->free) {
            FOR_EACH (v, killers[player][u] & state->free) {
                if (state->verdict == OPEN && has(killers[player][v] & state->free, u))
                    give(state, player, pair(u, v));
            }
        }
    }
    return state->free != before;
}

static Verdict simplify(const Question *question, State *state) {
    do {
        extra_work += size(state->free) / 16;
        drop_remote_cells(state);
        if (state->verdict != OPEN) return state->verdict;
    } while (drop_dead_cells(state) || fill_captured_cells(question, state));
    int mover = mover_in(state);
    if (has_network(state, mover))
        state->proof.zone = short_path(&state->networks[mover], state->left);
    return state->proof.zone ? (Verdict)mover : OPEN;
}

// Short's network is the whole game: Cut's only says the same in another way.
static Goal identify(const Question *question, State *state, Key key) {
    const Network *network = &state->networks[SHORT];
    key = extended(key, packed(state->maximiser_moves, state->left, (int)question->short_bias,
                               (int)question->cut_bias));
    key = extended_by_set(key, state->free);
    for (int end = SOURCE; end < ENDS; end++) key = extended_by_set(key, network->groups[end]);
    FOR_EACH (v, state->free) key = extended_by_set(key, network->near[v]);
    state->proof.name = key;
    return (Goal){.key = key};
}

// The must-play region, less the moves that cannot be the only way to win.
static Set worth_trying(const Question *question, State *state) {
    int mover = mover_in(state), other = opponent_of(mover);
    Set region = state->proof.unrefuted & state->free, kept = region;
    // If the answer to a move kills it, the mover has only given a cell away. One move must stay,
    // to show that he cannot afford to.
    FOR_EACH (v, only_if(can_answer(question, other), region)) {
        if (!killers[other][v] || kept == just(v)) continue;
        kept &= ~just(v);
        state->reversible |= just(v);
        Set in_zone = killers[other][v] & state->proof.zone;
        state->answer[v] = (uint8_t)first(in_zone ? in_zone : killers[other][v]);
    }
    // A move that kills a cell is as good as taking both, so no worse than taking that cell.
    FOR_EACH (v, kept) kept &= ~just_if(killers[mover][v] & kept, v);
    return kept;
}

static Set zone_before(const State *, const State *next, Verdict winner) {
    return next->proof.zone | next->proof.taken[winner];
}

static Set answers_to_unlisted(const State *state) {
    Set answers = 0;
    FOR_EACH (v, state->reversible & state->proof.unrefuted) answers |= pair(v, state->answer[v]);
    return answers;
}

static void play(const Question *question, const State *before, Move move, State *state) {
    *state = *before;
    state->proof = NO_PROOF;
    give(state, mover_in(state), just(move.point));
    if (--state->left == 0) {
        state->maximiser_moves = !state->maximiser_moves;
        state->left = bias_of(question, mover_in(state));
    }
}

// For each player. Only the latest search of each is kept.
static Connections connections[2];

static bool has_links(const Question *question, const State *state, int player) {
    return has_network(state, player) && can_answer(question, player);
}

static Connections *links_of(const State *state, int player) {
    bool his_move = player == mover_in(state);
    connect(&connections[player], &state->networks[player], state->free, his_move);
    return &connections[player];
}

// How many replies a move leaves that do not lose at once, as far as the mover's links show.
static int replies_to(const Question *question, const State *state, int cell) {
    static State next;
    int mover = mover_in(state);
    play(question, state, move_at(cell, 0), &next);
    Verdict verdict = simplify(question, &next);
    if (verdict != OPEN) return verdict == (Verdict)mover ? 0 : MAX_POINTS;
    Connections *links = links_of(&next, mover);
    return links->won ? 0 : size(must_play(links));
}

// Puts the hottest few cells first, and of those the ones that leave the fewest replies. This only
// orders moves. It stops early where it would make one node outlast a slice.
static void look_ahead(const Question *question, const State *state, Set cells, float *heat) {
    enum { LOOKS = 6, MOST_WORK = 2000 };
    const float lead = 1000, spread = 7.5F;
    for (int look = 0; look < LOOKS && cells && extra_work < MOST_WORK; look++) {
        int v = first(cells);
        FOR_EACH (u, cells) v = heat[u] > heat[v] ? u : v;
        cells &= ~just(v);
        int replies = replies_to(question, state, v);
        heat[v] += lead - (spread * (float)replies / (float)size(state->free));
        if (replies) continue;
        heat[v] = BEFORE_ALL;
        return;
    }
}

static void list_moves(const Question *question, State *state, Moves *moves) {
    Connections *links[2] = {};
    int mover = mover_in(state), other = opponent_of(mover);
    state->reversible = 0;
    for (int turn = 0; turn < 2; turn++) {
        int player = turn ? other : mover;
        if (!has_links(question, state, player)) continue;
        links[player] = links_of(state, player);
        state->proof.zone = links[player]->zone;
        moves->needless = links[player]->won && player == mover;
        if (links[player]->won) return;
    }
    if (links[other]) state->proof.unrefuted = must_play(links[other]);
    Set cells = worth_trying(question, state);
    float heat[MAX_POINTS] = {};
    if (has_several(cells)) {
        for (int player = CUT; player <= SHORT; player++)
            if (has_network(state, player))
                add_currents(&state->networks[player], state->free, links[player], cells,
                             player == mover ? 1.4F : 1, heat);
        if (links[mover] && state->left == 1) look_ahead(question, state, cells, heat);
    }
    FOR_EACH (v, cells) offer(moves, move_at(v, 0), heat[v]);
}

#include "../solver/kernel/search.h"
