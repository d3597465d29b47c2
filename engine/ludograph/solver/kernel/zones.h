// Zones, for games in which owning one more point never harms a player.
//
// The *zone* of a solved position is a set of free points on which the winner wins even if the
// loser is given all the others. So a move that loses to a zone refutes every move outside it too,
// and the loser must play in all the zones found so far: Hayward's must-play region.
//
// The kernel's State has a field `proof`. Whatever settles a state sets its zone, and `list_moves`
// starts it with what the mover's unlisted moves lose to. EVERYTHING is always a true zone. The
// kernel also supplies:
//   zone_before           the zone of a move, given the state that it led to and the verdict there
//   answers_to_unlisted   what else the winner needs, once every listed move has lost
#pragma once

#include "table.h"
#include "zone_cache.h"

#define ZONES

typedef struct {
    Set zone;       // of the simplified state
    Set taken[2];   // since the state before, what the winner by each verdict has counted on
    Set unrefuted;  // the moves in every zone so far
    Key name;       // of the simplified state, under its points' own names
} Proof;

static const Proof NO_PROOF = {.unrefuted = ~(Set)0};

static inline WideSet sent(Set set) { return (WideSet){(Word)set, high_word(set)}; }

static inline void keep_zone(Key name, Set zone, int64_t nodes) {
    cache_zone(name, sent(zone), nodes);
}

static inline Set zone_of(Key name) {
    const WideSet *zone = cached_zone(name);
    return zone ? of_words(zone->low, zone->high) : EVERYTHING;
}
