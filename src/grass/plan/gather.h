// The CPU's part of a frame: which tiles of grass to draw, in what order, and how much of each.
#pragma once
#include "demo/world/view.h"
#include "grass/field/field.h"

typedef struct {
    Box bounds;       // of every root in it
    float distance;   // from the eye to the bounds
    float thinned_at; // the same, as thinning weighs it
    int x, z;         // in tiles from the origin
    uint32_t points;  // the prefix of the point tile that it needs
    uint32_t clearance_page;
} Tile;

// Start from zeros, and keep it from frame to frame.
typedef struct {
    Tile *tiles;
    size_t count, capacity;
} TileList;

// Finds the tiles within `distance` whose plants can be in view.
void tiles_gather(TileList *list, const Quadtree *tree, const View *view, Reach reach,
                  float distance);
// Sorts from near to far and keeps the nearest `cap`. Returns the distance of the nearest one
// dropped, or infinity.
float tiles_sort_and_cap(TileList *list, size_t cap);

// What decides a tile's prefix: see capped_share() in grass/shared/grass.h.
typedef struct {
    float thinning_distance, cap_distance;
    float full; // the points of the tile that are in use
} Thinning;

// Sets each tile's prefix, and returns their sum.
uint64_t tiles_choose_prefixes(TileList *list, Thinning thinning);
// The furthest cap_distance at which the prefixes add up to `budget` at most, or as near to that as
// the tiles at the camera allow. Choose the prefixes again with it.
float tiles_fit_budget(TileList *list, Thinning thinning, uint64_t budget);
void tile_list_destroy(TileList *list);
