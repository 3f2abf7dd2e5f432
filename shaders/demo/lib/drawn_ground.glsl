// The very triangles that the terrain draws this frame.
#ifndef DEMO_DRAWN_GROUND
#define DEMO_DRAWN_GROUND
#include "demo/lib/ground.glsl"
#include "demo/shared/terrain.h"

layout(binding = UNIT_TERRAIN_LEVELS) uniform usampler2D terrain_levels;

// `place` is in samples.
float drawn_height(vec2 place) {
    int level = int(texelFetch(terrain_levels, cell_under(heights, place) / CHUNK_CELLS, 0).r);
    return level_height(heights, place, level);
}
#endif
