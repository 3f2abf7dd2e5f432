// The room that solid things leave for grass. None grows inside one, and under an overhang it is
// cut to fit. It is worked out from triangles alone, so it serves any model, closed or not: where
// the first surface above a spot faces up, the spot is inside; where it faces down, that is a
// ceiling.
//
// Only tiles near a solid get a page of texels, so the detail does not depend on the terrain's
// size.
#pragma once
#include "base/geometry/quadtree.h"

#include <stdint.h>

// Zeros are open sky everywhere.
typedef struct {
    uint32_t *pages; // for each leaf of the tiles' quadtree: its page, counted from 1, or 0
    size_t page_count;
    int side;        // texels along a page, which reaches MOST_PULL past each side of its tile
    uint8_t *texels; // page by page, in steps of CLEARANCE_STEP, or CLEARANCE_OPEN
} Clearance;

typedef struct {
    vec3s *corners; // three a triangle
    size_t triangle_count;
} Solids;

// What a clearance is made from.
typedef struct {
    const Solids *solids;
    const Heightfield *ground;
    const Quadtree *tiles;
    Rect in_use;  // the tiles that reach the grass's extent
    float margin; // metres that roots keep from where a solid meets the ground
} Site;

Clearance clearance_create(Heap *heap, const Site *site);
// After the ground under some tiles has changed. Returns false if it must be made afresh instead,
// because a solid has come within reach of a tile that has no page, or there is no memory.
bool clearance_update(Heap *heap, Clearance *clearance, const Site *site, Rect tiles);
void clearance_destroy(Heap *heap, Clearance *clearance);

static inline size_t clearance_bytes(const Clearance *clearance) {
    return clearance->page_count * (size_t)clearance->side * (size_t)clearance->side;
}
