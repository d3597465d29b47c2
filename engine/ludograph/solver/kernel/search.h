// The one search loop: depth-first, win or lose, on an explicit stack so that it can be resumed.
//
// A kernel includes this file last, once it has defined `KERNEL`, its name, and:
//   Question    a SHARED_STRUCT: the rules and the position, as Python writes them
//   State       a position in the search, with a field `maximiser_moves` for `game.players[0]`
//   set_up      makes the first state
//   simplify    reduces a state in place, and returns OPEN, or the maximiser's WIN or LOSS
//   identify    gives the mover's goal in a simplified state, extending the key that it is given
//   list_moves  offers the moves worth trying; if there are none, the mover loses
//   play        makes the state after one of them
//
// A kernel whose State ends in a long array may define STATE_BYTES(state), the part in use, which
// `simplify` must not lengthen. One that includes `zones.h` supplies what that file asks for too.
#include "kernel.h"

#ifndef STATE_BYTES
#define STATE_BYTES(state) sizeof(*(state))
#endif

// One ply. Frames lie end to end, and refer to each other by distance so that they can be copied.
typedef struct {
    Goal goal;
    int64_t nodes_before;
    int bytes_back;  // to the frame before; 0 in the first
    int options_left;
    int bytes_to_options;  // which follow the state
    State state;
} Frame;

typedef struct {
    Progress progress;
    Question question;
    alignas(Frame) char frames[];
} Search;

static Frame *frame_at(void *base, int64_t offset) { return (Frame *)((char *)base + offset); }

static int offset_of(const void *base, const void *place) {
    return (int)((const char *)place - (const char *)base);
}

static int aligned(size_t bytes) { return (int)((bytes + alignof(Frame) - 1) & -alignof(Frame)); }

static int bytes_of(const Frame *frame) {
    return aligned(offsetof(Frame, state) + STATE_BYTES(&frame->state));
}

static Option *options_of(Frame *frame) {
    return (Option *)((char *)frame + frame->bytes_to_options);
}

static Move take_best(Frame *frame) {
    Option *best = options_of(frame), *last = best + --frame->options_left;
    for (Option *option = best + 1; option <= last; option++)
        if (option->priority >= best->priority) best = option;
    Move move = best->move;
    *best = *last;
    return move;
}

#define TEXT(name) #name
#define NAME_OF(kernel) TEXT(kernel)
#define JOINED(kernel, suffix) kernel##_##suffix
#define EXPORT_NAME(kernel, suffix) JOINED(kernel, suffix)

// Every key begins with the kernel's name, so that no game finds another's entries.
static Key empty_key(void) {
    Key key = {};
    for (const char *letter = NAME_OF(KERNEL); *letter; letter++)
        key = extended(key, (uint8_t)*letter);
    return key;
}

#ifdef ZONES

static void recall(Frame *frame) { frame->state.proof.zone = zone_of(frame->state.proof.name); }

// Takes in the verdict on a move, and drops the other moves that its proof refutes as well.
static void learn(Frame *frame, const Frame *next, Verdict verdict, bool mover_wins) {
    Proof *proof = &frame->state.proof;
    Set zone = zone_before(&frame->state, &next->state, verdict);
    proof->zone = mover_wins ? zone : proof->zone | zone;
    if (mover_wins || zone == EVERYTHING) return;
    proof->unrefuted &= zone;
    Option *options = options_of(frame);
    int kept = 0;
    for (int i = 0; i < frame->options_left; i++)
        if (has(zone, options[i].move.point)) options[kept++] = options[i];
    frame->options_left = kept;
}

static void conclude(Frame *frame, bool mover_wins, int64_t nodes) {
    Proof *proof = &frame->state.proof;
    if (!mover_wins) proof->zone |= answers_to_unlisted(&frame->state);
    if (proof->zone != EVERYTHING) keep_zone(proof->name, proof->zone, nodes);
}

static void report(Progress *progress, const Frame *frame, Verdict verdict) {
    progress->zone = sent(frame->state.proof.zone | frame->state.proof.taken[verdict]);
}

#else

static void report(Progress *, const Frame *, Verdict) {}

static void recall(Frame *) {}

static void learn(Frame *, const Frame *, Verdict, bool) {}

static void conclude(Frame *, bool, int64_t) {}

#endif

// Settles a frame that has just been reached, or else lists its moves.
static Verdict arrive(Search *search, Frame *frame, Key key) {
    const Question *question = &search->question;
    Verdict verdict = simplify(question, &frame->state);
    if (verdict != OPEN) return verdict;
    frame->goal = identify(question, &frame->state, key);
    verdict = look_up(&frame->goal);
    if (verdict != OPEN) {
        recall(frame);
        return verdict_if(frame->state.maximiser_moves, verdict == WIN);
    }
    frame->bytes_to_options = bytes_of(frame);
    Moves moves = {.options = options_of(frame)};
    list_moves(question, &frame->state, &moves);
    frame->options_left = moves.count;
    if (moves.count) return OPEN;
    conclude(frame, moves.needless, 1);
    enum { WORTH_AN_ENTRY = 8 };
    if (extra_work >= WORTH_AN_ENTRY) store(&search->progress, &frame->goal, moves.needless, 1);
    return verdict_if(frame->state.maximiser_moves, moves.needless);
}

static Frame *next_frame(const Question *question, Frame *frame) {
    Move move = take_best(frame);
    int bytes = frame->bytes_to_options + aligned((size_t)frame->options_left * sizeof(Option));
    Frame *next = frame_at(frame, bytes);
    next->bytes_back = bytes;
    play(question, &frame->state, move, &next->state);
    return next;
}

// Works through its `allowance`. The reply is all that must be brought back to go on.
EXPORTED size_t EXPORT_NAME(KERNEL, advance)(void) {
    Search *search = workspace();
    Progress *progress = &search->progress;
    const Question *question = &search->question;
    const Key key = empty_key();
    Frame *frame = frame_at(search, progress->frame);
    if (!progress->frame) {
        frame = frame_at(search->frames, 0);
        frame->bytes_back = 0;
        set_up(question, &frame->state);
    }
    int64_t nodes = progress->nodes;
    for (int64_t work = 0; work < progress->allowance; work += 1 + extra_work) {
        extra_work = 0;
        frame->nodes_before = nodes++;
        Verdict verdict = arrive(search, frame, key);
        while (verdict != OPEN && frame->bytes_back) {
            const Frame *next = frame;
            frame = frame_at(frame, -frame->bytes_back);
            bool mover_wins = verdict == verdict_if(frame->state.maximiser_moves, true);
            learn(frame, next, verdict, mover_wins);
            if (mover_wins || !frame->options_left) {
                conclude(frame, mover_wins, nodes - frame->nodes_before);
                store(progress, &frame->goal, mover_wins, nodes - frame->nodes_before);
            } else {
                verdict = OPEN;
            }
        }
        if (verdict != OPEN) {
            progress->finished = true;
            progress->won = verdict == WIN;
            report(progress, frame, verdict);
            break;
        }
        frame = next_frame(question, frame);
    }
    progress->nodes = nodes;
    progress->frame = offset_of(search, frame);
    return progress->finished ? sizeof(Progress) : (size_t)(progress->frame + bytes_of(frame));
}

EXPORTED size_t EXPORT_NAME(KERNEL, question_fields)(void) { return reply_with(Question_fields); }
