// The terrain's chunks.
#ifndef SHARED_TERRAIN_H
#define SHARED_TERRAIN_H
#include "shared/types.h"

#define CHUNK_CELLS 16
#define CHUNK_GRID (CHUNK_CELLS + 3) // vertices along a side, with the skirt

// Counted from the terrain's -X, -Z corner, in chunks of its own level.
SHARED_STRUCT(Chunk) {
    int x, z, level;
};

#endif
