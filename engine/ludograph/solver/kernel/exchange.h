// What passes between Python and the kernels.
#pragma once

#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>

// A function that Python can call. It takes nothing, so that a call is cheap.
#define EXPORTED __attribute__((visibility("default")))

typedef int64_t Number;

// A set of two words as Python writes it. Its alignment, unlike a wide Set's, is the same anywhere.
typedef struct {
    uint64_t low, high;
} WideSet;

// Declares a struct that Python reads or writes. Its text is exported, and `machine.py` makes the
// same struct from that, so it is defined only here. A field is a Number, a Set of one word, a
// WideSet or an array of them.
#define SHARED_STRUCT(name, ...) SHARED_STRUCT_EXPANDED(name, __VA_ARGS__)
#define SHARED_STRUCT_EXPANDED(name, ...)                                                          \
    typedef struct {                                                                               \
        __VA_ARGS__                                                                                \
    } name;                                                                                        \
    [[maybe_unused]] static const char name##_fields[] = #__VA_ARGS__

// clang-format off
SHARED_STRUCT(Progress,
    Number allowance;   // the work to do in this call, in plain nodes
    Number nodes;       // visited in all calls
    Number finished;
    Number won;         // by the maximiser
    WideSet zone;       // of the winner, if he has zones: a claim that tests can check
    Number frame;       // where in the workspace to go on; 0 at the start
    Number owner;       // the game's mark in the table, which few other games have
    Number stored;      // the entries that the game has stored
    Number table_cap;   // in bytes
);
// clang-format on

// Where Python puts a search before a call: a Progress, then a Question. A call leaves its reply
// here too, and returns the reply's size.
EXPORTED void *workspace(void);

size_t reply_with(const char *text);

EXPORTED size_t progress_fields(void);
