// The ground: the same triangles as src/base/heightfield.c.
#ifndef LIB_GROUND
#define LIB_GROUND
#include "grass/lib/frame.glsl"
#include "demo/shared/terrain.h"

layout(binding = UNIT_HEIGHTS) uniform sampler2D heights;
layout(binding = UNIT_TERRAIN_LEVELS) uniform usampler2D terrain_levels;
layout(binding = UNIT_SLOPES) uniform sampler2D slopes;

ivec2 last_sample() {
    return textureSize(heights, 0) - 1;
}

float sample_height(ivec2 at) {
    return texelFetch(heights, at, 0).r;
}

// On the surface through every 2^level-th sample. `place` is in samples.
float level_height(vec2 place, ivec2 cell, int level) {
    ivec2 first = cell >> level << level, second = min(first + (1 << level), last_sample());
    vec2 share = (place - vec2(first)) / vec2(second - first);
    float plus_x = sample_height(ivec2(second.x, first.y));
    float plus_z = sample_height(ivec2(first.x, second.y));
    bool far_half = share.x + share.y > 1.0;
    float corner = sample_height(far_half ? second : first);
    share = far_half ? 1.0 - share.yx : share;
    return corner + (plus_x - corner) * share.x + (plus_z - corner) * share.y;
}

vec2 place_in_samples(vec2 xz) {
    return clamp((xz + 0.5 * frame.ground.size) / frame.ground.spacing, vec2(0.0), vec2(last_sample()));
}

float ground_height(vec2 xz) {
    vec2 place = place_in_samples(xz);
    return level_height(place, min(ivec2(place), last_sample() - 1), 0);
}

// On the triangles drawn this frame. Valid within the grass's draw distance.
float drawn_ground_height(vec2 xz) {
    vec2 place = place_in_samples(xz);
    ivec2 cell = min(ivec2(place), last_sample() - 1);
    return level_height(place, cell, int(texelFetch(terrain_levels, cell / CHUNK_CELLS, 0).r));
}

struct Slope {
    vec3 normal;
    float steepness; // as a share of 90 degrees
};

Slope slope_at(vec2 xz) {
    vec3 texel = textureLod(slopes, xz / frame.ground.size + 0.5, 0.0).rgb;
    return Slope(normal_from_xz(2.0 * (texel.xy - SIGNED_ZERO)), texel.z);
}

#endif
