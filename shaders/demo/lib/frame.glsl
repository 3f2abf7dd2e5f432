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
#endif
