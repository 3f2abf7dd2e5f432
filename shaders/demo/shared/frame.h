// What the demo's shaders know of the frame. Eye space is world space less the camera's position,
// and is the space that the demo gives the library. Colours are linear, and an albedo is held as
// its square root.
#ifndef DEMO_SHARED_FRAME_H
#define DEMO_SHARED_FRAME_H
#include "common/types.h"

SHARED_STRUCT(DemoView) {
    Float4x4 clip_from_eye;
    Float3 eye;
    float pixel_angle; // metres that a pixel spans for each metre of distance
    Float3 right;      // these two reach the picture's edges, one metre ahead
    float exposure;
    Float3 up;
    Uint seed;
    Float3 forward;
    int samples;
};

// Culling and detail follow a camera of their own, which can be frozen.
SHARED_STRUCT(DemoCull) {
    Float4 sides[4]; // frustum planes through the eye, facing inwards; zero when not culling
    Float3 eye;
    float pixel_angle;
};

SHARED_STRUCT(DemoGround) {
    Float2 size;
    Float2 spacing;       // of the heightfield's samples
    Float2 lightmap_span; // see cover_span() in src/io/scene/land.h
    Float2 pitch_size;
    Float3 soil_albedo;
    float lowest;
    Float3 rock_albedo;
    float highest;
    Float3 line_colour;
    float line_width;
    Float3 grass_albedo;
    float soil_relief;
    Float4 texture_sizes;   // metres: XY of terrain.soil_texture, ZW of terrain.rock_texture
    Float2 colour_map_span; // as lightmap_span
    Float2 unused;
};

SHARED_STRUCT(DemoWind) {
    Float2 heading;
    Float2 cloud_scroll, sky_scroll; // in repeats of the noise
    Float2 sway_phases;              // turns: of boughs, and of leaves
    float cloud_scale;               // repeats a metre
    float strength;
    Float2 unused;
};

SHARED_STRUCT(DemoLight) {
    Float3 to_sun;
    float wrap;
    Float3 sun;
    float translucency;
    Float3 ambient;
    float unused;
    Float3 zenith;
    float haze; // a metre
    Float3 horizon;
    float ridges; // radians
    Float3 glow;
    float clouds;
    Float3 cloud_lit;
    float cloud_shadow;
    Float3 cloud_shade;
    float lightmap_blend;
    Float2 lightmap_texel; // one over the texture's size, if it has windows
    float lightmap_side;   // texels, of the part that covers the whole terrain
    float light_windows;   // how many
};

SHARED_STRUCT(DemoFrame) {
    DemoView view;
    DemoCull detail;
    DemoGround ground;
    DemoWind wind;
    DemoLight light;
};
#endif
