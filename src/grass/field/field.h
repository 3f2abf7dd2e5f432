// A field of grass on the CPU: the ground, the maps, and all that is precomputed from them. It
// knows nothing of files, so another program can fill one from its own terrain.
#pragma once
#include "demo/world/terrain_chunks.h"
#include "grass/field/clearance.h"
#include "grass/field/noise_maps.h"
#include "grass/field/point_tile.h"
#include "grass/field/tuft.h"
#include "io/scene/cover.h"
#include "io/settings/settings.h"

typedef struct {
    // Set these two; field_build() makes the rest. The field owns them all.
    Heightfield ground;
    Cover cover;
    Colour tuft_mean; // for tufts, also this: their texture's average colour

    TerrainChunks chunks;
    Image slopes; // over the terrain. RG: the normal's X and Z. B: the slope, to 90 degrees
    PointTile points;
    Quadtree tiles; // a leaf for each tile of ground that has grass
    NoiseMaps noise;
    Clearance clearance; // see field_keep_clear()
} Field;

// How far any part of a plant can be from its root, in metres, whatever the wind does.
typedef struct {
    float up, down, sideways;
} Reach;

// Builds the parts that depend on what `changed` names. Returns that, and all that follows from it.
Rebuild field_build(Field *field, const Settings *settings, Rebuild changed);
// Keeps the grass out of these solids, until field_build() next builds the tiles.
void field_keep_clear(Field *field, const Settings *settings, const Mesh *solids);
void field_destroy(Field *field);

// Metres along X and Z over which grass may grow.
vec2s field_extent(const Field *field);
Reach grass_reach(const Settings *settings);
// Over each square metre of ground.
float leaf_area(const GrassSettings *grass);
bool grass_has_limits(const GrassSettings *grass, const Heightfield *ground);
