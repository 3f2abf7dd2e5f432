// What the writer and the readers of the trample map share.
#ifndef LIB_TRAMPLE_MAP
#define LIB_TRAMPLE_MAP
#include "grass/lib/frame.glsl"
#include "grass/shared/trample.h"

layout(std140, binding = BLOCK_TRAMPLE) uniform TrampleBlock {
    TrampleUniforms trample;
};

// Texels a metre; 0 past the last level.
float trample_scale(int level) {
    return dot(vec4(TRAMPLE_SCALES), vec4(equal(ivec4(level), ivec4(0, 1, 2, 3))));
}

// Where a texel, counted from the world's origin, lies in the texture.
ivec2 trample_address(ivec2 texel, int level) {
    return ivec2(uvec2(texel + TRAMPLE_BIAS) % uint(TRAMPLE_SIDE)) + ivec2(0, level * TRAMPLE_SIDE);
}

#endif
