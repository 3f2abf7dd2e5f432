// The frame's uniforms, and the few helpers that every shader uses.
#ifndef LIB_FRAME
#define LIB_FRAME
#include "grass/shared/bindings.h"
#include "grass/shared/frame.h"
#include "grass/shared/grass.h"
#include "common/hash.h"

layout(std140, binding = BLOCK_FRAME) uniform FrameBlock {
    FrameUniforms frame;
};

// A fragment shader defines this as texture(), for mipmaps. Other stages have no derivatives.
#ifndef SAMPLE
#define SAMPLE(map, uv) textureLod(map, uv, 0.0)
#endif

const float TAU = 6.2831853;
const vec3 UP = vec3(0.0, 1.0, 0.0);

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

float square(float value) {
    return value * value;
}

vec3 square(vec3 value) {
    return value * value;
}

// Gives zero for zero.
vec3 safe_normalize(vec3 value) {
    return value * inversesqrt(dot(value, value) + 1e-12);
}

// The upward unit vector with this X and Z.
vec3 normal_from_xz(vec2 xz) {
    return vec3(xz.x, sqrt(max(1.0 - dot(xz, xz), 0.0)), xz.y);
}

#endif
