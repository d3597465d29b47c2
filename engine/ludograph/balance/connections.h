// Virtual connections, by the H-search of Anshelevich, "A hierarchical approach to computer Hex".
// They hold against an opponent who takes one cell a turn.
//
// A *link* between two places is a set of free cells, its *carrier*, on which the network's owner
// can join them though his opponent starts. With a *half link* he can if he starts himself.
//   AND  Two links in a row with disjoint carriers make a link if they meet at a group of his, and
//        a half link if they meet at a free cell, which he takes first.
//   OR   Half links with no cell common to all make a link: no one move spoils them all.
// Only links from a group are kept. Between two cells we use just edges, and *bridges*, which are
// two common neighbours. Missing a link can only cost time.
#pragma once

#include "../solver/kernel/kernel.h"
#include "network.h"

enum {
    MOST_LINKS = 10,  // between two places
    MOST_HALVES = 20,
    MOST_NEWS = 4096,                  // links in all, which bounds the time
    PLACES = MAX_POINTS + MAX_GROUPS,  // the cells, and then the groups
};

typedef struct {
    int link_count, half_count;
    Set common;  // to every half link that has been offered
    Set links[MOST_LINKS];
    Set halves[MOST_HALVES];
} Bond;

// A link whose consequences are still to be drawn.
typedef struct {
    Set carrier;
    int group, place;
} News;

typedef struct {
    const Network *network;
    bool his_move;  // then a half link between the ends is enough
    bool won;
    int news_count;
    Set zone;  // on which he has won, or else on which he wins unless `must_play` is heeded
    Set free;
    Set bridged[MAX_POINTS];
    Set linked[MAX_GROUPS];  // the cells that each group has a link to
    Bond bonds[MAX_GROUPS][PLACES];
    News news[MOST_NEWS];
} Connections;

static inline int place_of(int group) { return MAX_POINTS + group; }

static inline Bond *bond_of(Connections *all, int group, int place) {
    int other = place - MAX_POINTS;
    return other > group ? &all->bonds[other][place_of(group)] : &all->bonds[group][place];
}

static inline bool holds_one_of(Set carrier, const Set *carriers, int count) {
    for (int i = 0; i < count; i++)
        if (is_subset(carriers[i], carrier)) return true;
    return false;
}

static inline int without_supersets(Set carrier, Set *carriers, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!is_subset(carrier, carriers[i])) carriers[kept++] = carriers[i];
    return kept;
}

// Puts a carrier in a list, if need be in place of a larger one. False if there is no room.
static bool admit(Set carrier, Set *carriers, int *count, int room) {
    *count = without_supersets(carrier, carriers, *count);
    int place = *count;
    if (place == room) {
        int largest = size(carrier);
        for (int i = 0; i < room; i++) {
            if (size(carriers[i]) <= largest) continue;
            largest = size(carriers[i]);
            place = i;
        }
        if (place == room) return false;
    } else {
        ++*count;
    }
    carriers[place] = carrier;
    return true;
}

static inline bool joins_the_ends(int group, int place) {
    return place >= MAX_POINTS && group + place == SOURCE + place_of(SINK);
}

static void add_link(Connections *all, int group, int place, Set carrier) {
    Bond *bond = bond_of(all, group, place);
    if (holds_one_of(carrier, bond->links, bond->link_count)) return;
    if (joins_the_ends(group, place) && (!all->won || size(carrier) < size(all->zone))) {
        all->won = true;
        all->zone = carrier;
    }
    if (all->news_count == MOST_NEWS || !admit(carrier, bond->links, &bond->link_count, MOST_LINKS))
        return;
    bond->half_count = without_supersets(carrier, bond->halves, bond->half_count);
    if (place < MAX_POINTS) all->linked[group] |= just(place);
    all->news[all->news_count++] = (News){carrier, group, place};
}

// Adds to a half link whichever other leaves least in common, and so on until only `goal` is.
// Nothing, if those that are kept do not suffice.
static Set completed(const Bond *bond, Set carrier, Set goal) {
    for (Set common = carrier & ~goal; common;) {
        int least = INT32_MAX;
        Set best = 0;
        for (int i = 0; i < bond->half_count; i++) {
            Set half = bond->halves[i];
            int cost = (2 * size(common & half)) + size(half & ~carrier);
            if (is_subset(common, half) || cost >= least) continue;
            least = cost;
            best = half;
        }
        if (!best) return 0;
        common &= best;
        carrier |= best;
    }
    return carrier;
}

// The OR rule, for a new half link.
static void combine(Connections *all, int group, int place, Set carrier) {
    const Bond *bond = bond_of(all, group, place);
    Set found[MOST_HALVES];
    int count = 0;
    for (int i = 0; i < bond->half_count; i++)
        if (!(bond->halves[i] & carrier)) found[count++] = bond->halves[i] | carrier;
    for (int i = 0; i < count; i++) add_link(all, group, place, found[i]);
    Set link = count ? 0 : completed(bond, carrier, 0);
    if (link) add_link(all, group, place, link);
}

static void add_half(Connections *all, int group, int place, Set carrier) {
    Bond *bond = bond_of(all, group, place);
    if (holds_one_of(carrier, bond->links, bond->link_count) ||
        holds_one_of(carrier, bond->halves, bond->half_count))
        return;
    bool narrows = !is_subset(bond->common, carrier);
    bond->common &= carrier;
    if (!bond->common) combine(all, group, place, carrier);
    if (joins_the_ends(group, place)) {
        if (all->his_move) add_link(all, group, place, carrier);
        // This keeps count even of the half links that there is no room for.
        all->zone |= only_if(narrows && !all->won, carrier);
        all->won |= !bond->common;
    }
    admit(carrier, bond->halves, &bond->half_count, MOST_HALVES);
}

// The AND rule, for a link from a group to a cell.
static void go_on_from_cell(Connections *all, int group, int cell, Set carrier) {
    const Network *network = all->network;
    Set used = carrier | just(cell), open = ~(used | network->groups[group]);
    FOR_EACH (v, network->near[cell] & open) add_half(all, group, v, used);
    FOR_EACH (v, all->bridged[cell] & open) {
        Set between = network->near[cell] & network->near[v] & open;
        Set others = without_first(between);
        if (others) add_half(all, group, v, used | only_first(between) | only_first(others));
    }
    for (int other = 0; other < network->group_count; other++) {
        if (other == group) continue;
        const Bond *bond = &all->bonds[other][cell];
        for (int i = 0; i < bond->link_count; i++)
            if (!(bond->links[i] & carrier))
                add_half(all, group, place_of(other), used | bond->links[i]);
        if (group < ENDS) continue;
        bond = bond_of(all, other, place_of(group));
        for (int i = 0; i < bond->link_count; i++)
            if (!(bond->links[i] & used)) add_link(all, other, cell, carrier | bond->links[i]);
    }
}

// The AND rule, for a link from one group to another, which is then the middle.
static void go_on_from_group(Connections *all, int group, int middle, Set carrier) {
    if (middle < ENDS) return;
    FOR_EACH (v, all->linked[middle] & ~carrier) {
        const Bond *bond = &all->bonds[middle][v];
        for (int i = 0; i < bond->link_count; i++)
            if (!(bond->links[i] & carrier)) add_link(all, group, v, carrier | bond->links[i]);
    }
    for (int other = 0; other < all->network->group_count; other++) {
        if (other == group || other == middle) continue;
        const Bond *bond = bond_of(all, middle, place_of(other));
        for (int i = 0; i < bond->link_count; i++)
            if (!(bond->links[i] & carrier))
                add_link(all, group, place_of(other), carrier | bond->links[i]);
    }
}

static inline void clear(Bond *bond) {
    bond->link_count = bond->half_count = 0;
    bond->common = EVERYTHING;
}

static void begin(Connections *all) {
    const Network *network = all->network;
    FOR_EACH (v, all->free) {
        Set once = 0, twice = 0;
        FOR_EACH (u, network->near[v]) {
            twice |= once & network->near[u];
            once |= network->near[u];
        }
        all->bridged[v] = twice & ~network->near[v];
    }
    for (int group = 0; group < network->group_count; group++) {
        all->linked[group] = 0;
        FOR_EACH (v, all->free) clear(&all->bonds[group][v]);
        for (int other = 0; other < group; other++) clear(&all->bonds[group][place_of(other)]);
        FOR_EACH (v, network->groups[group]) add_link(all, group, v, 0);
    }
}

static bool is_still_kept(Connections *all, News news) {
    const Bond *bond = bond_of(all, news.group, news.place);
    for (int i = 0; i < bond->link_count; i++)
        if (bond->links[i] == news.carrier) return true;
    return false;
}

// His opponent, to move, loses unless he plays here.
static inline Set must_play(Connections *all) {
    return bond_of(all, SOURCE, place_of(SINK))->common & all->free;
}

// The half links that were found first are seldom the fewest that give the same must-play region.
static void tighten_zone(Connections *all) {
    const Bond *bond = bond_of(all, SOURCE, place_of(SINK));
    for (int i = 0; i < bond->half_count; i++) {
        Set zone = completed(bond, bond->halves[i], only_if(!all->won, bond->common));
        if (zone && size(zone) < size(all->zone)) all->zone = zone;
    }
}

static void connect(Connections *all, const Network *network, Set free, bool his_move) {
    all->network = network;
    all->free = free;
    all->his_move = his_move;
    all->won = false;
    all->zone = 0;
    all->news_count = 0;
    begin(all);
    for (int next = 0; next < all->news_count && !all->won; next++) {
        News news = all->news[next];
        if (!is_still_kept(all, news)) continue;
        if (news.place < MAX_POINTS) {
            go_on_from_cell(all, news.group, news.place, news.carrier);
        } else {
            go_on_from_group(all, news.group, news.place - MAX_POINTS, news.carrier);
            go_on_from_group(all, news.place - MAX_POINTS, news.group, news.carrier);
        }
    }
    if (!his_move) tighten_zone(all);
    extra_work += all->news_count / 2;
}
