// The zones of solved positions, which the table's entries have no room for.
#pragma once

#include "exchange.h"
#include "key.h"

// `nodes` is the work that the zone took.
void cache_zone(Key name, WideSet zone, int64_t nodes);

// Null if it has been forgotten, or was never known.
const WideSet *cached_zone(Key name);
