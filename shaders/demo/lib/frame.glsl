// The frame's uniforms, and the library's noise.
#ifndef DEMO_FRAME
#define DEMO_FRAME
#include "common/math.glsl"
#include "common/noise.h"
#include "demo/shared/bindings.h"
#include "demo/shared/frame.h"

layout(std140, binding = BLOCK_DEMO_FRAME) uniform DemoBlock {
    DemoFrame frame;
};
layout(binding = UNIT_NOISE) uniform sampler2D noise_map;

// Metres along the shorter of its sides.
float terrain_side() {
    return min(frame.ground.size.x, frame.ground.size.y);
}

// Metres; 0 on the terrain.
float past_the_edge(vec2 xz) {
    return length(max(abs(xz) - 0.5 * frame.ground.size, 0.0));
}
#endif
