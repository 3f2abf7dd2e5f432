// What the solids, shadow and lightmap passes share with their shaders.
#ifndef DEMO_SHARED_SHADOW_H
#define DEMO_SHARED_SHADOW_H
#include "common/types.h"

// Variants of solid.vert and solid.frag
#define SOLID_SMOOTH 0
#define SOLID_ROUGH 1
#define SOLID_FINE 2 // this and the next look up their shadows at the vertices
#define SOLID_LEAVES 3
#define SOLID_VARIANTS 4

#define LEAF_SWAY 0.12f // metres: the furthest that the wind moves a leaf along any axis

// The lightmap's windows: see src/demo/render/lightmap.h.
#define LIGHT_WINDOWS 3
#define LIGHT_WINDOW_TEXELS 512
#define FIRST_WINDOW_METRES 256.0f // each is four times as wide as the last
#define WINDOW_STEPS 8.0f          // a window moves by its width over this

// Along one axis. Powers of two make it exact, so C and GLSL agree.
SHARED_FUNCTION float window_centre(float eye, float metres) {
    return SHARED_FLOOR(eye * (WINDOW_STEPS / metres) + 0.5f) * (metres / WINDOW_STEPS);
}

// Variants of lightmap.frag
#define BAKE_TERRAIN 0
#define BAKE_WINDOW 1

// Uniform locations in lightmap.frag; the first is overhead.vert's too.
#define BAKE_AREA 0
#define BAKE_RELIEF 1
#define BAKE_SIDE 2
#define BAKE_SUN_MAP 3
#define UNIT_BAKE_SHADOW 1 // the one after UNIT_PASS

// A depth map seen from the sun.
SHARED_STRUCT(SunView) {
    Float4x4 map_from_world; // to texture coordinates and depth, each from 0 to 1
    Float3 metres;           // that the map spans
    float texel;             // metres
};

SHARED_STRUCT(ShadowUniforms) {
    SunView near;  // props and actors around the camera, drawn each frame
    SunView props; // all the props, drawn once
    Float2 unused;
    float eye_altitude; // metres above the ground under it
    float reach;        // metres from the camera at which `near` has faded out
};
SHARED_SIZE(ShadowUniforms, 176)

#endif
