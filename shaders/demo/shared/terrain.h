// The terrain's chunks.
#ifndef DEMO_SHARED_TERRAIN_H
#define DEMO_SHARED_TERRAIN_H
#include "common/types.h"

#define CHUNK_CELLS 16
#define CHUNK_GRID (CHUNK_CELLS + 3) // vertices along a side, with the skirt

// The drawn ground is within this many pixels of the heightfield.
#define TERRAIN_TOLERANCE_PIXELS 2.0f

// The kinds of ground, each with a program of its own. Near chunks are drawn with the first two,
// which clip away each other's part.
#define GROUND_OPEN 0   // shaded at each pixel
#define GROUND_VEILED 1 // all but hidden by blades, and shaded at the vertices alone
#define GROUND_FAR 2    // beyond blades, grain and dynamic shadows
#define GROUND_SLIVER 3 // far, and seen so flat that its cells are slivers: shaded at the vertices
#define GROUND_KINDS 4
#define GROUND_IS_FAR (VARIANT >= GROUND_FAR)
#define GROUND_IS_BY_VERTEX (VARIANT == GROUND_VEILED || VARIANT == GROUND_SLIVER)

// Counted from the terrain's -X, -Z corner, in chunks of its own level.
SHARED_STRUCT(Chunk) {
    int x, z, level;
    int skirts; // a bit for each side that meets another level: -X, +X, -Z, +Z
};

#endif
