// The piece of ground that is bound.
#ifndef GRASS_GROUND
#define GRASS_GROUND
#include "common/heightfield.glsl"
#include "grass/lib/frame.glsl"

#ifdef IN_SURVEY
uniform GroundUniforms piece; // never read; unlike a block it needs no buffer
#else
layout(std140, binding = BLOCK_GROUND) uniform GroundBlock {
    GroundUniforms piece;
};
#endif
layout(binding = UNIT_HEIGHTS) uniform sampler2D heights;
layout(binding = UNIT_SLOPES) uniform sampler2D slopes;

float sward_mapped = 1.0; // how much the piece's maps count for: see sward.h

vec2 map_uv(vec2 xz, vec2 span) {
    return (xz - piece.centre.xz) / span + 0.5;
}

float ground_height(vec2 xz) {
    return piece.centre.y + level_height(heights, place_in_samples(heights, piece.size, xz - piece.centre.xz), 0);
}

struct Slope {
    vec3 normal;
    float steepness; // as a share of 90 degrees
};

Slope slope_at(vec2 xz) {
    vec3 texel = textureLod(slopes, map_uv(xz, piece.slopes_span), 0.0).rgb;
    return Slope(normal_from_xz(2.0 * sward_mapped * (texel.xy - SIGNED_ZERO)), texel.z);
}
#endif
