// The same kernel with room for 128 cells and thousands of threats. Small games keep the quicker.
#define WIDE_SETS
#include "kernel.c"  // NOLINT(bugprone-suspicious-include)
