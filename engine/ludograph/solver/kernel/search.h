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
#include "kernel.h"

// One ply. Frames lie end to end, and refer to each other by distance so that they can be copied.
typedef struct {
    State state;
    Goal goal;
    int64_t nodes_before;
    int bytes_back;  // to the frame before; 0 in the first
    int options_left;
    Option options[];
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

static Move take_best(Frame *frame) {
    Option *best = frame->options, *last = &frame->options[--frame->options_left];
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

// Settles a frame that has just been reached, or else lists its moves.
static Verdict arrive(const Question *question, Frame *frame, Key key) {
    Verdict verdict = simplify(question, &frame->state);
    if (verdict != OPEN) return verdict;
    frame->goal = identify(question, &frame->state, key);
    verdict = look_up(&frame->goal);
    if (verdict != OPEN) return verdict_if(frame->state.maximiser_moves, verdict == WIN);
    Moves moves = {0, frame->options};
    list_moves(question, &frame->state, &moves);
    frame->options_left = moves.count;
    if (moves.count) return OPEN;
    return verdict_if(frame->state.maximiser_moves, false);
}

static Frame *next_frame(const Question *question, Frame *frame) {
    Move move = take_best(frame);
    Frame *next = (Frame *)&frame->options[frame->options_left];
    next->bytes_back = offset_of(frame, next);
    play(question, &frame->state, move, &next->state);
    return next;
}

// Visits `allowance` more nodes. The reply is all that must be brought back to go on.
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
    for (int64_t limit = nodes + progress->allowance; nodes < limit;) {
        frame->nodes_before = nodes++;
        Verdict verdict = arrive(question, frame, key);
        while (verdict != OPEN && frame->bytes_back) {
            frame = frame_at(frame, -frame->bytes_back);
            bool mover_wins = verdict == verdict_if(frame->state.maximiser_moves, true);
            if (mover_wins || !frame->options_left)
                store(progress, &frame->goal, mover_wins, nodes - frame->nodes_before);
            else
                verdict = OPEN;
        }
        if (verdict != OPEN) {
            progress->finished = true;
            progress->won = verdict == WIN;
            break;
        }
        frame = next_frame(question, frame);
    }
    progress->nodes = nodes;
    progress->frame = offset_of(search, frame);
    return progress->finished ? sizeof(Progress) : (size_t)offset_of(search, frame->options);
}

EXPORTED size_t EXPORT_NAME(KERNEL, question_fields)(void) { return reply_with(Question_fields); }
