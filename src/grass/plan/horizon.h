// Occlusion by the terrain. For each bearing from the eye and each of a series of rings round it,
// the horizon is the steepest line of sight that is sure to have met the ground by then. It is made
// afresh from the heights for every view, so it is right on the first frame and in a fast turn.
#pragma once
#include "grass/plan/gather.h"
#include "grass/shared/grass.h"

typedef struct {
    bool hides; // false where no occlusion is possible, and the rest is stale
    const Gather *gather;
    size_t last_piece; // that was read
    vec3s eye;
    float ring_growth; // log2 of the ratio between one ring's radius and the next
    float radii[HORIZON_RINGS];
    bool traced[HORIZON_BEARINGS];                 // a bearing is traced when it is first asked for
    float slopes[HORIZON_BEARINGS][HORIZON_RINGS]; // rise over run
} Horizon;

// The least slope over the bearings that a plant beyond the ring can span: one lookup a blade.
typedef struct {
    float slopes[HORIZON_BEARINGS][HORIZON_RINGS];
} PlantHorizon;

// From the eye of the gather's frustum, with rings out to `distance`.
void horizon_start(Horizon *horizon, const Gather *gather, float distance);
// Whether all that is within `reach` of a box is hidden.
bool horizon_hides(Horizon *horizon, Box bounds, Reach reach);
// Removes the hidden tiles from the list, and returns how many they were.
size_t horizon_cull(Horizon *horizon, TileList *list, PlantHorizon *for_plants);
