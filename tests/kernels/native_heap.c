// The heap of a native build. It moves as it grows, so that a sanitizer sees any use past its end.
#include <stdlib.h>
#include <string.h>

void *heap_of_at_least(size_t bytes) {
    static char *start;
    static size_t held;
    if (bytes > held) {
        size_t more = bytes - held + held / 16;
        start = realloc(start, held + more);
        memset(start + held, 0, more);
        held += more;
    }
    return start;
}
