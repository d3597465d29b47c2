// The one block of memory that grows. This is all that the kernels ask of the machine.
#pragma once

#include <stddef.h>

// The block's start, or null if it cannot grow so far. New bytes are zero.
void *heap_of_at_least(size_t bytes);
