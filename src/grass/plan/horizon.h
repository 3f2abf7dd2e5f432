// Occlusion by the terrain. For each bearing from the eye and each of a series of rings round it,
// the horizon is the steepest line of sight that is sure to have met the ground by then. It is made
// afresh from the heightfield every frame, so it is right on the first frame and in a fast turn.
#pragma once
#include "grass/plan/gather.h"
#include "grass/shared/grass.h"

typedef struct {
    bool hides; // false where no occlusion is possible, and the tables are stale
    vec3s eye;
    float ring_growth; // log2 of the ratio between one ring's radius and the next
    bool traced[HORIZON_BEARINGS];
    float slopes[HORIZON_BEARINGS][HORIZON_RINGS]; // rise over run
    // The least slope over the bearings that a plant beyond the ring can span: one lookup a blade.
    float plant_slopes[HORIZON_BEARINGS][HORIZON_RINGS];
} Horizon;

// Removes the hidden tiles from the list, and returns how many they were.
size_t horizon_cull(Horizon *horizon, TileList *list, const Field *field, const View *view,
                    Reach reach, float distance);
// The same for chunks of ground.
void horizon_cull_chunks(Horizon *horizon, ChunkSelection *selection, const Field *field,
                         const View *view);
