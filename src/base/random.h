// Seeded random numbers with no state but what the caller holds.
#pragma once
#include "common/hash.h"

#include <stdint.h>

static inline uint32_t hash_grid(int x, int y, uint32_t seed) {
    return hash_bits((uint32_t)x + hash_bits((uint32_t)y + hash_bits(seed)));
}

// From 0 up to, but not, 1. Any value seeds `*state`.
static inline float random_unit(uint32_t *state) {
    *state += 0x9e3779b9u;
    return unit_from_bits(hash_bits(*state));
}

static inline float random_between(uint32_t *state, float low, float high) {
    return low + (high - low) * random_unit(state);
}
