#include "exchange.h"

// The longest line of play, in which Builder draws every edge on 63 vertices, needs 23 MB. Pages
// that are never touched cost nothing.
void *workspace(void) {
    alignas(64) static char bytes[24 << 20];
    return bytes;
}

size_t reply_with(const char *text) {
    char *reply = workspace();
    size_t length = 0;
    for (; text[length]; length++) reply[length] = text[length];
    return length;
}

size_t progress_fields(void) { return reply_with(Progress_fields); }
