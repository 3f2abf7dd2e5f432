// A MeshVertex of src/demo/props/mesh.h.
#ifndef DEMO_SOLID
#define DEMO_SOLID
#include "demo/lib/frame.glsl"
#include "demo/shared/shadow.h"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 surface; // XYZ: the normal. W: translucency
layout(location = 2) in vec4 paint;   // RGB: sRGB. A: occlusion

// From -1 to 1, with a period of one: as smooth as a sine, and cheaper.
vec2 wave(vec2 turns) {
    vec2 ramp = 2.0 * fract(turns) - 1.0;
    return 4.0 * ramp * (1.0 - abs(ramp));
}

// Whatever is thin enough to let light through, leaf or cloth, stirs in the wind.
vec3 wind_offset() {
    vec2 swing = wave(frame.wind.sway_phases +
                      vec2(dot(position, vec3(0.07, 0.05, 0.09)), dot(position, vec3(0.6, 0.9, -0.7))));
    vec3 along = vec3(frame.wind.heading.x, 0.0, frame.wind.heading.y);
    return (0.7 * swing.x * along + 0.3 * swing.y * vec3(0.6, 1.0, 0.6)) *
           (LEAF_SWAY * surface.w * min(frame.wind.strength, 1.0));
}

#endif
