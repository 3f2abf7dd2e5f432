// All that the build works out for a blade, and how it fits in a BladeRecord.
#ifndef GRASS_BLADE_RECORD
#define GRASS_BLADE_RECORD
#include "grass/lib/lighting.glsl"

const float OPENNESS_RANGE = 1.5; // what a full byte of openness stands for

struct Blade {
    vec3 root;
    float height; // metres, along the spine
    float width;  // metres; for a head, its size
    vec2 bend;    // the way that it leans, scaled by the radians from root to tip
    vec2 facing;
    vec2 slope;  // X and Z of the ground's normal
    vec3 albedo; // the square root of it
    float gloss;
    Light light;
    vec2 openness;  // at the root and at the tip: see canopy.glsl
    float curve;    // 0 leans a straight blade, and 1 arches it from an upright root
    float morph;    // 1 where it has become the next coarser mesh
    float contrast; // as in Detail
    int head;       // a PlantHead
};

BladeRecord pack_blade(Blade blade) {
    return BladeRecord(blade.root.x, blade.root.y, blade.root.z,
                       packHalf2x16(vec2(blade.height, blade.width)),
                       packHalf2x16(blade.bend),
                       packSnorm4x8(vec4(blade.facing, blade.slope)),
                       packUnorm4x8(vec4(blade.albedo, blade.gloss)),
                       packUnorm4x8(vec4(blade.light.sun, blade.light.sky, blade.openness / OPENNESS_RANGE)),
                       packUnorm4x8(vec4(blade.curve, blade.morph, blade.contrast, float(blade.head) / 255.0)));
}

// The arguments are a record's words, three at a time.
Blade unpack_blade(uvec3 root, uvec3 shape, uvec3 look) {
    vec2 size = unpackHalf2x16(shape.x);
    vec4 facing = unpackSnorm4x8(shape.z), colour = unpackUnorm4x8(look.x);
    vec4 light = unpackUnorm4x8(look.y), form = unpackUnorm4x8(look.z);
    return Blade(uintBitsToFloat(root), size.x, size.y, unpackHalf2x16(shape.y), facing.xy, facing.zw,
                 colour.rgb, colour.a, Light(light.x, light.y), OPENNESS_RANGE * light.zw,
                 form.x, form.y, form.z, int(look.z >> 24));
}

#endif
