// The one tile of random points that every tile of grass is made from.
#pragma once
#include "base/heap.h"

#include <stdint.h>

typedef struct {
    float size; // metres along a side: a power of two
    uint32_t count;
    // X in the low 16 bits and Z in the high ones, as shares of the side. Every prefix is evenly
    // spread, so thinning is just using fewer. It stays so when all the points are XORed with the
    // same bits, which is how each tile gets a pattern of its own.
    uint32_t *points;
} PointTile;

// The side that suits a density, but no less than `least_size`.
float point_tile_size(float density, float least_size);
PointTile point_tile_create(Heap *heap, float density, float size, uint32_t seed);
void point_tile_destroy(Heap *heap, PointTile *tile);
