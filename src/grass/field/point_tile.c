#include "grass/field/point_tile.h"

#include "base/random.h"

#include <math.h>

// Smaller tiles follow the frustum and the thinning more closely; larger ones are fewer to gather.
static const float MOST_POINTS = 8192, SMALLEST_SIZE = 1, LARGEST_SIZE = 8;

// The first two dimensions of the Sobol sequence: the first 2^n points fall one into each of any
// 2^n equal boxes that halving the tile can make.
static void sobol(uint32_t index, uint32_t *x, uint32_t *z) {
    *x = *z = 0;
    for (uint32_t bit = 0x8000, pattern = 0x8000; index; index >>= 1) {
        if (index & 1) {
            *x ^= bit;
            *z ^= pattern;
        }
        bit >>= 1;
        pattern ^= pattern >> 1;
    }
}

// Owen's scrambling swaps the halves of each box at random, all the way down. That keeps one point
// in each box, and removes the sequence's diagonal rows.
static uint32_t scramble(uint32_t place, uint32_t seed) {
    uint32_t flips = 0;
    for (unsigned depth = 0; depth < 16; depth++) {
        const uint32_t box = (0x10000u | place) >> (16 - depth);
        flips = flips << 1 | (hash_bits(box + seed) & 1);
    }
    return place ^ flips;
}

float point_tile_size(float density, float least_size) {
    float size = LARGEST_SIZE;
    while (size > SMALLEST_SIZE && density * size * size > MOST_POINTS)
        size /= 2;
    while (size < least_size)
        size *= 2;

    return size;
}

PointTile point_tile_create(Heap *heap, float density, float size, uint32_t seed) {
    PointTile tile = {.size = size, .count = (uint32_t)ceilf(density * size * size)};
    tile.points = heap_take(heap, tile.count, sizeof *tile.points);
    const uint32_t seed_x = hash_grid(1, 0, seed), seed_z = hash_grid(0, 1, seed);
    for (uint32_t i = 0; tile.points && i < tile.count; i++) {
        uint32_t x = 0, z = 0;
        sobol(i, &x, &z);
        tile.points[i] = scramble(x, seed_x) | scramble(z, seed_z) << 16;
    }
    return tile;
}

void point_tile_destroy(Heap *heap, PointTile *tile) {
    heap_give_back(heap, tile->points);
    *tile = (PointTile){0};
}
