// One key for positions that are the same but for the names of their parts.
//
// The points are ranked by colour refinement, and the key is a digest of the whole structure
// written out with ranks for names. That is sound whatever the ranking: two equal write-outs are
// isomorphic structures, and a poor ranking can only give one position two keys, which costs time.
// Unlike the automorphisms of the starting graph, this also finds the symmetries that appear once
// settled parts are gone, it needs no set-up, and what it learns on one graph serves on the next.
#include "key.h"

#include "lanes.h"

typedef struct {
    const Structure *structure;
    int blocks;
    Numbers shades;  // equal at points that refinement has not told apart
    uint8_t rank[MAX_POINTS];
    uint8_t ranked[MAX_POINTS];  // the point of each rank
    Set tied;                    // the points that share a shade with the one ranked before
} Ranking;

static Lanes stirred(Lanes x) {
    x = (x ^ (x >> 7)) * 0x9E35;
    x = (x ^ (x >> 8)) * 0x2C1B;
    return x ^ (x >> 9);
}

static Block stirred_block(Block block) { return (Block){stirred(block.low), stirred(block.high)}; }

// Stirs into each point's shade those of its neighbours and of the sets that hold it.
static void refine(Ranking *ranking) {
    const Structure *structure = ranking->structure;
    Numbers *shades = &ranking->shades, fresh;
    for (int b = 0; b < ranking->blocks; b++) {
        fresh.blocks[b] = stirred_block(shades->blocks[b]);
        if (structure->neighbours)
            fresh.blocks[b] =
                plus(fresh.blocks[b],
                     sums_of_neighbours(structure->points, structure->neighbours, shades, b));
    }
    for (int i = 0; i < structure->family_size; i++) {
        uint16_t sum = 0;
        FOR_EACH (v, structure->family[i]) sum += shades->at[v];
        Block tint = filled((uint16_t)mix(sum));
        for (int b = 0; b < ranking->blocks; b++)
            fresh.blocks[b] = plus(fresh.blocks[b], only_at(structure->family[i], b, tint));
    }
    for (int b = 0; b < ranking->blocks; b++) shades->blocks[b] = stirred_block(fresh.blocks[b]);
}

static void rank_by_shade(Ranking *ranking) {
    Set points = ranking->structure->points, taken = 0, tied = 0;
    Numbers paler;
    for (int b = 0; b < ranking->blocks; b++) {
        Block counts = {}, shades = ranking->shades.blocks[b];
        FOR_EACH (v, points) counts = count_above(counts, shades, ranking->shades.at[v]);
        paler.blocks[b] = counts;
    }
    FOR_EACH (v, points) {
        int rank = first(~taken & (EVERYTHING << paler.at[v]));
        taken |= just(rank);
        tied |= just_if(rank != paler.at[v], v);
        ranking->rank[v] = (uint8_t)rank;
        ranking->ranked[rank] = (uint8_t)v;
    }
    ranking->tied = tied;
}

static bool are_twins(const Structure *structure, int u, int v) {
    const Set *neighbours = structure->neighbours;
    bool differ = neighbours && (neighbours[u] ^ neighbours[v]) & ~pair(u, v);
    for (int i = 0; i < structure->family_size; i++)
        differ |= has(structure->family[i], u) != has(structure->family[i], v);
    return !differ;
}

// The first ranked of the points that are tied with one that is not their twin, or -1. Twins may
// stand in any order.
static int first_real_tie(const Ranking *ranking) {
    int least = MAX_POINTS;
    FOR_EACH (v, ranking->tied)
        if (ranking->rank[v] < least &&
            !are_twins(ranking->structure, ranking->ranked[ranking->rank[v] - 1], v))
            least = ranking->rank[v];
    return least < MAX_POINTS ? ranking->ranked[least] : -1;
}

static void find_ranks(Ranking *ranking) {
    const Structure *structure = ranking->structure;
    for (int b = 0; b < ranking->blocks; b++) ranking->shades.blocks[b] = (Block){};
    FOR_EACH (v, structure->points) {
        int degree = structure->neighbours ? size(structure->neighbours[v]) : 0;
        int label = structure->labels ? structure->labels[v] : 0;
        ranking->shades.at[v] = (uint16_t)mix(packed(label, degree, 0, 0));
    }
    int ties_before = MAX_POINTS;
    for (int round = 1; round <= 2 * size(structure->points); round++) {
        refine(ranking);
        rank_by_shade(ranking);
        int ties = size(ranking->tied), tied = first_real_tie(ranking);
        if (tied < 0) return;
        // When refining gains nothing, the tied points are probably alike by symmetry: pick any.
        if (ties >= ties_before) {
            ranking->shades.at[tied] += (uint16_t)mix((uint64_t)round);
            ties--;
        }
        ties_before = ties;
    }
}

// The order of the facts does not matter to a sum.
static void add_fact(Key *sum, uint64_t fact) {
    sum->low += mix(fact);
    sum->high += remix(fact);
}

// Each point's rank, label and neighbours. A lane has 16 bits, so those go 16 ranks at a time.
static Key digest_of_points(const Ranking *ranking) {
    const Structure *structure = ranking->structure;
    Set points = structure->points;
    Key sum = {};
    for (int start = 0; start < (structure->neighbours ? size(points) : 1); start += BLOCK) {
        Numbers bits, rows;
        FOR_EACH (v, points) bits.at[v] = (uint16_t)(just(ranking->rank[v]) >> start);
        for (int b = 0; b < ranking->blocks; b++)
            rows.blocks[b] = structure->neighbours
                                 ? sums_of_neighbours(points, structure->neighbours, &bits, b)
                                 : (Block){};
        FOR_EACH (v, points) {
            int label = structure->labels ? structure->labels[v] : 0;
            add_fact(&sum, packed(start, ranking->rank[v], label, rows.at[v]));
        }
    }
    return sum;
}

static Key digest_of_family(const Ranking *ranking) {
    Key sum = {};
    for (int i = 0; i < ranking->structure->family_size; i++) {
        Set renamed = 0;
        FOR_EACH (v, ranking->structure->family[i]) renamed |= just(ranking->rank[v]);
        add_fact(&sum, renamed);
    }
    return sum;
}

Key extended_by_structure(Key key, const Structure *structure) {
    Ranking ranking;
    ranking.structure = structure;
    ranking.blocks = blocks_for(structure->points);
    find_ranks(&ranking);
    Key points = digest_of_points(&ranking), family = digest_of_family(&ranking);
    return (Key){mix(mix(key.low ^ points.low) ^ family.low),
                 remix(remix(key.high ^ points.high) ^ family.high)};
}
