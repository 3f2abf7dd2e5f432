// The CPU's decisions for a frame of grass: the tiles, their prefixes, and the levels of detail.
#pragma once
#include "demo/render/frame.h"
#include "grass/plan/horizon.h"

// Start from zeros, and keep it from frame to frame.
typedef struct {
    TileList list;
    Horizon horizon;
    DetailUniforms detail;
    size_t points;   // in all the prefixes
    size_t capacity; // records that the blade buffer needs room for
    size_t most_blades;
    uint64_t points_dropped; // as more than a frame can test
    size_t tiles_visible, tiles_hidden;
    float gather_ms, occlusion_ms;
} GrassPlan;

void grass_plan(GrassPlan *plan, const Frame *frame);
void grass_plan_destroy(GrassPlan *plan);
