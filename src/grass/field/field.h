// The grass on the CPU: the pieces of ground, and what they all share.
#pragma once
#include "grass/field/noise_maps.h"
#include "grass/field/point_tile.h"
#include "grass/field/tile_tree.h"
#include "grass/field/tuft_maps.h"

// Start from zeros, with everything stale.
typedef struct {
    Pieces pieces; // they belong to the caller
    PointTile points;
    float density; // that the points were made for
    NoiseMaps noise;
    TuftMaps tuft;
    Rebuild stale;
} Field;

// These build what is stale, as far as there is memory, and return what they built. The first is
// the noise alone; the second also plants each piece that is not planted.
Rebuild field_bake_noise(Heap *heap, Field *field, uint32_t seed, Jobs jobs);
Rebuild field_build(Heap *heap, Field *field, const Style *style, Jobs jobs);
void field_destroy(Heap *heap, Field *field);
