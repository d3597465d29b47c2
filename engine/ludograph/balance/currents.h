// Shannon's own way to choose a move: take the network for a circuit, and see where the current
// flows. As in Anshelevich's Hexy, a virtual connection is one more wire. This only orders moves.
#pragma once

#include "connections.h"

// Conductances, where an edge has 1. They were fitted to give the fewest nodes.
static const float TO_GROUP = 2, LINK = 2.5F, LOSS_BY_CELL = 0.2F;

typedef struct {
    int count;
    int row[PLACES];  // of each place; the ends come last
    float wires[PLACES][PLACES];
    float reduced[PLACES][PLACES];
    float voltage[PLACES];
} Circuit;

static inline void solder(Circuit *circuit, int a, int b, float conductance) {
    circuit->wires[circuit->row[a]][circuit->row[b]] += conductance;
    circuit->wires[circuit->row[b]][circuit->row[a]] += conductance;
}

static float conductance_of(const Bond *bond) {
    int least = MAX_POINTS;
    for (int i = 0; i < bond->link_count; i++) least = min(least, size(bond->links[i]));
    return bond->link_count && least ? LINK / (1 + (LOSS_BY_CELL * (float)least)) : 0;
}

// `links` may be null.
static void wire_up(Circuit *circuit, const Network *network, Set free, Connections *links) {
    int count = 0;
    FOR_EACH (v, free) circuit->row[v] = count++;
    for (int g = network->group_count - 1; g >= 0; g--) circuit->row[place_of(g)] = count++;
    circuit->count = count;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count; j++) circuit->wires[i][j] = 0;
    FOR_EACH (v, free) {
        Set direct = network->near[v] & first_few(v);
        for (int g = 0; g < network->group_count; g++) {
            if (has(network->groups[g], v)) {
                direct &= ~network->groups[g];
                solder(circuit, v, place_of(g), TO_GROUP);
            } else if (links) {
                solder(circuit, v, place_of(g), conductance_of(&links->bonds[g][v]));
            }
        }
        FOR_EACH (u, direct) solder(circuit, u, v, 1);
    }
    for (int g = 0; links && g < network->group_count; g++)
        for (int h = 0; h < g; h++)
            solder(circuit, place_of(g), place_of(h),
                   TO_GROUP * conductance_of(&links->bonds[g][place_of(h)]));
}

// Removes the places one by one with the star-mesh transform, and then puts them back.
static void find_voltages(Circuit *circuit) {
    int count = circuit->count;
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++) circuit->reduced[i][j] = circuit->wires[i][j];
    for (int i = 0; i < count - ENDS; i++) {
        float *star = circuit->reduced[i], total = 1e-6F;
        for (int j = i + 1; j < count; j++) total += star[j];
        star[i] = total;
        for (int j = i + 1; j < count - ENDS; j++) {
            if (star[j] < 1e-4F) continue;
            float share = star[j] / total, *mesh = circuit->reduced[j];
            for (int k = j + 1; k < count; k++) mesh[k] += share * star[k];
        }
    }
    circuit->voltage[count - 1] = 1;
    circuit->voltage[count - 2] = 0;
    for (int i = count - ENDS - 1; i >= 0; i--) {
        float sum = 0;
        for (int j = i + 1; j < count; j++) sum += circuit->reduced[i][j] * circuit->voltage[j];
        circuit->voltage[i] = sum / circuit->reduced[i][i];
    }
}

static float current_through(const Circuit *circuit, int row) {
    float sum = 0;
    for (int j = 0; j < circuit->count; j++)
        sum +=
            circuit->wires[row][j] * __builtin_fabsf(circuit->voltage[row] - circuit->voltage[j]);
    return sum;
}

// Adds to each of the cells' `heat` its share of the current, times a weight.
static void add_currents(const Network *network, Set free, Connections *links, Set cells,
                         float weight, float *heat) {
    static Circuit circuit;
    wire_up(&circuit, network, free, links);
    find_voltages(&circuit);
    float total = current_through(&circuit, circuit.count - 1) + 1e-6F;
    FOR_EACH (v, cells) heat[v] += weight * current_through(&circuit, circuit.row[v]) / total;
    extra_work += circuit.count * circuit.count / 128;
}
