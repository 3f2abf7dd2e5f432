// The terrain's heights, which the library keeps.
#ifndef DEMO_GROUND
#define DEMO_GROUND
#include "common/heightfield.glsl"
#include "demo/lib/frame.glsl"

layout(binding = UNIT_HEIGHTS) uniform sampler2D heights;

vec2 on_grid(vec2 xz) {
    return place_in_samples(heights, frame.ground.size, xz);
}

float ground_height(vec2 xz) {
    return level_height(heights, on_grid(xz), 0);
}
#endif
