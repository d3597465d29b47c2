// The cache doubles as the table grows, so a small search touches few pages. It stops at 8 MB.
#include "zone_cache.h"

#include "table.h"

// The last byte of the name gives way to the logarithm of the work, which is 0 in an empty slot.
typedef struct {
    uint64_t low;
    uint64_t high : 56;
    uint64_t work : 8;
    WideSet zone;
} Slot;

// The costliest zone that has come here, and the latest of the others.
typedef struct {
    Slot costly, latest;
} Shelf;

enum { MOST_SHELVES = 1 << 17 };

static Shelf shelves[MOST_SHELVES];
static uint32_t doublings;

static uint32_t shelves_used(void) { return 128U << doublings; }

static Shelf *shelf_of(Key name) { return &shelves[name.low & (shelves_used() - 1)]; }

static bool is_about(const Slot *slot, Key name) {
    return slot->work && slot->low == name.low && slot->high == name.high >> 8;
}

static void double_the_shelves(void) {
    uint32_t used = shelves_used();
    for (uint32_t i = 0; i < used; i++) {
        Shelf *old = &shelves[i], *fresh = &shelves[used + i];
        *fresh = *old;
        (old->costly.low & used ? old : fresh)->costly.work = 0;
    }
    doublings++;
}

void cache_zone(Key name, WideSet zone, int64_t nodes) {
    uint32_t used = shelves_used();
    if (used < MOST_SHELVES && used * (int64_t)sizeof(Shelf) < table_bytes()) double_the_shelves();
    Slot fresh = {name.low, 0, 0, zone};
    fresh.high = (name.high >> 8) & (~(uint64_t)0 >> 8);
    fresh.work = (uint8_t)(last((Set)nodes | 1) + 1);
    Shelf *shelf = shelf_of(name);
    bool costlier = fresh.work >= shelf->costly.work;
    shelf->latest = costlier && shelf->costly.work ? shelf->costly : fresh;
    if (costlier) shelf->costly = fresh;
}

const WideSet *cached_zone(Key name) {
    const Shelf *shelf = shelf_of(name);
    if (is_about(&shelf->costly, name)) return &shelf->costly.zone;
    return is_about(&shelf->latest, name) ? &shelf->latest.zone : NULL;
}
