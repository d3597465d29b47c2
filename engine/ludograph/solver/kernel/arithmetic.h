// Freestanding C has no library, so these are ours.
#pragma once

static inline int min(int a, int b) { return a < b ? a : b; }

static inline int max(int a, int b) { return a > b ? a : b; }

static inline int sign(int x) { return (x > 0) - (x < 0); }

static inline int magnitude(int x) { return x < 0 ? -x : x; }

static inline float power(float base, int exponent) {
    float result = 1;
    for (int i = 0; i < exponent; i++) result *= base;
    return result;
}
