// Which tiles of grass to draw, in what order, and how much of each. All is in local space.
#pragma once
#include "grass/field/piece.h"
#include "grass/field/style.h"
#include "grass/plan/lens.h"

typedef struct {
    Box bounds;       // of every root in it
    float distance;   // from the focus to the bounds
    float thinned_at; // the distance that thinning goes by
    int x, z;         // in tiles from the anchor
    uint32_t piece;   // its number in the field
    uint32_t points;  // the prefix of the point tile that it needs
    uint32_t clearance_page;
} Tile;

// Start from zeros, and keep it from frame to frame.
typedef struct {
    Tile *tiles;
    size_t count, capacity;
} TileList;

typedef struct {
    const Pieces *pieces;
    double anchor[3];
    Frustum frustum;
    unsigned planes; // those to cull by
    Sight sight;     // that distances are measured from
    vec3s focus;     // the eye, or where an orthographic camera's middle meets the ground
    Reach reach;
    float distance; // where the grass ends
    float slack;    // the drawn ground's greatest error, for each metre of distance
} Gather;

// Finds the tiles within the distance whose plants can be in view.
void tiles_gather(Heap *heap, TileList *list, const Gather *gather);
// Walks the same way, and tells of each node where the walk ends.
void tiles_visit(const Gather *gather, void (*visitor)(void *context, Box box, bool gathered),
                 void *context);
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
