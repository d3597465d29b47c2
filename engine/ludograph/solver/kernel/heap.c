#include "heap.h"

#include <stdbool.h>

static const size_t PAGE = 1 << 16, PAGES_AT_ONCE = 16;

void *heap_of_at_least(size_t bytes) {
    static size_t start, held;
    static bool refused;  // asking again for every entry would be slow
    while (held < bytes && !refused) {
        size_t page = __builtin_wasm_memory_grow(0, PAGES_AT_ONCE);
        refused = page == (size_t)-1;
        if (refused) break;
        if (!held) start = page * PAGE;
        held += PAGES_AT_ONCE * PAGE;
    }
    return held < bytes ? NULL : (void *)start;  // NOLINT(performance-no-int-to-ptr)
}
