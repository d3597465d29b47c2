// The table grows a bucket at a time (linear hashing), so it never pauses to rehash. Past its first
// megabyte it grows only while one game has stored enough to need the room, so a census of many
// small games keeps reusing that megabyte.
#include "table.h"

#include "heap.h"

// `low`, `high` and `top` are 104 bits of the key.
typedef struct {
    uint64_t low;
    uint32_t high;
    uint8_t top;
    uint8_t owner;
    int8_t need;
    uint8_t won : 1;
    uint8_t work : 7;  // the logarithm of the nodes saved; 0 in an empty entry
} Entry;

enum {
    ENTRIES = 4,             // in a bucket, which is then one cache line
    FIRST_BUCKETS = 1 << 8,  // few, as touching fresh pages would take longer than a small search
    SHARED_BUCKETS = 1 << 14,
    LOAD = 2,  // the entries stored for each bucket before the table grows
};

typedef struct {
    Entry entries[ENTRIES];
} Bucket;

static Bucket *buckets;
static uint32_t used;
static int64_t stored_by_all;

// The least 2^k - 1 that is at least `used`.
static uint32_t index_mask(void) { return ~0U >> __builtin_clz(used); }

static Bucket *bucket_of(Key key) {
    uint32_t mask = index_mask(), index = (uint32_t)key.low & mask;
    return &buckets[index < used ? index : index & (mask >> 1)];
}

static bool make_room(uint32_t count) {
    Bucket *start = heap_of_at_least(count * sizeof(Bucket));
    if (start) buckets = start;
    return start;
}

static void split_a_bucket(void) {
    if (!make_room(used + 1)) return;
    uint32_t mask = index_mask();
    Entry *old = buckets[used & (mask >> 1)].entries, *fresh = buckets[used].entries;
    for (int i = 0; i < ENTRIES; i++) {
        if ((old[i].low & mask) == used) {
            fresh[i] = old[i];
            old[i] = (Entry){};
        }
    }
    used++;
}

static bool is_about(const Entry *entry, Key key) {
    return entry->low == key.low && entry->high == (uint32_t)key.high &&
           entry->top == (uint8_t)(key.high >> 32);
}

Verdict look_up(const Goal *goal) {
    if (!used) return OPEN;
    const Entry *entries = bucket_of(goal->key)->entries;
    for (const Entry *entry = entries; entry < entries + ENTRIES; entry++) {
        if (!is_about(entry, goal->key)) continue;
        if (entry->won && goal->need <= entry->need) return WIN;
        if (!entry->won && goal->need >= entry->need) return LOSS;
    }
    return OPEN;
}

// An entry that the new one implies goes first, then an empty one, then one of another game, then
// the cheapest to find again.
static Entry *victim_for(const Entry *fresh, Key key) {
    Entry *entries = bucket_of(key)->entries, *victim = entries;
    int least = INT32_MAX;
    for (Entry *entry = entries; entry < entries + ENTRIES; entry++) {
        if (is_about(entry, key) && entry->won == fresh->won) return entry;
        int worth = entry->work << (entry->owner == fresh->owner ? 8 : 0);
        if (worth < least) {
            victim = entry;
            least = worth;
        }
    }
    return victim;
}

void store(Progress *progress, const Goal *goal, bool won, int64_t nodes) {
    if (!used) {
        if (!make_room(FIRST_BUCKETS)) return;
        used = FIRST_BUCKETS;
    }
    progress->stored++;
    stored_by_all++;
    int64_t demand = used < SHARED_BUCKETS ? stored_by_all : progress->stored;
    if (demand > LOAD * (int64_t)used && table_bytes() < progress->table_cap) split_a_bucket();
    Entry fresh = {
        .low = goal->key.low,
        .high = (uint32_t)goal->key.high,
        .top = (uint8_t)(goal->key.high >> 32),
        .owner = (uint8_t)progress->owner,
        .need = goal->need,
        .won = won,
        .work = (last((Set)nodes | 1) + 1) & 63,
    };
    *victim_for(&fresh, goal->key) = fresh;
}

int64_t table_bytes(void) { return (int64_t)used * (int64_t)sizeof(Bucket); }
