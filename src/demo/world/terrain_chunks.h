// The terrain's levels of detail. A chunk is a square of CHUNK_CELLS cells of the heightfield's
// surface at some level; each level up has cells twice as wide.
#pragma once
#include "base/geometry/quadtree.h"
#include "demo/shared/terrain.h"
#include "demo/world/view.h"

typedef struct {
    Quadtree tree;
    float *errors[QUADTREE_MAX_LEVELS]; // metres between each node's surface and the heightfield
} TerrainChunks;

typedef struct {
    Chunk *chunks;
    size_t count, capacity;
} ChunkList;

// The chunks for one view. Start from zeros, and keep it from frame to frame.
typedef struct {
    ChunkList near, far, slivers; // those in view, nearer ones first
    // The level drawn over each leaf of the tree. Blades read it to stand on the very triangles
    // that are drawn.
    uint8_t *levels;
    size_t levels_capacity;
} ChunkSelection;

TerrainChunks terrain_chunks_create(const Heightfield *ground);
void terrain_chunks_destroy(TerrainChunks *chunks);

// Chunks wholly beyond `near_distance` are far ones or slivers.
void terrain_chunks_select(const TerrainChunks *chunks, const View *view, float grass_distance,
                           float near_distance, ChunkSelection *selection);
void chunk_selection_destroy(ChunkSelection *selection);
