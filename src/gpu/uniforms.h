// From cglm's types to those of the structs that are shared with GLSL.
#pragma once
#include "common/types.h"

#include <cglm/struct.h>

static inline Float2 float2(vec2s value) {
    return (Float2){value.x, value.y};
}

static inline Float3 float3(vec3s value) {
    return (Float3){value.x, value.y, value.z};
}

static inline Float4 float4(vec4s value) {
    return (Float4){value.x, value.y, value.z, value.w};
}

static inline Float4x4 float4x4(mat4s value) {
    return (Float4x4){
        {float4(value.col[0]), float4(value.col[1]), float4(value.col[2]), float4(value.col[3])}};
}

// Whole turns are dropped here, in doubles, which keeps a phase precise at any time and place.
static inline float part_turn(double turns) {
    return (float)(turns - floor(turns));
}
