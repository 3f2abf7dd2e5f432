// Stands the blades on the very triangles that the terrain draws this frame.
#include "demo/lib/ground.glsl"
#include "demo/shared/terrain.h"

layout(binding = UNIT_TERRAIN_LEVELS) uniform usampler2D terrain_levels;

float sward_root(vec3 offset) {
    vec2 place = on_grid(offset.xz + frame.view.eye.xz);
    int level = int(texelFetch(terrain_levels, cell_under(heights, place) / CHUNK_CELLS, 0).r);
    return level_height(heights, place, level) - frame.view.eye.y;
}
